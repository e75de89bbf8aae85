/**
 * The balloon that ends first needs an arrow, and its end is the best place for it.
 *
 * Time O(n log n), space O(n).
 */
export function findMinArrowShots(points: number[][]): number {
  let arrows = 0;
  let lastArrow = -Infinity;
  for (const [start, end] of points.toSorted((a, b) => a[1] - b[1])) {
    if (start > lastArrow) {
      arrows++;
      lastArrow = end;
    }
  }
  return arrows;
}
