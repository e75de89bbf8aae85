/**
 * Take the balloons in order of start, and group them for as long as they have a point in common.
 *
 * Time O(n log n), space O(n).
 */
export function findMinArrowShots(points: number[][]): number {
  let arrows = 0;
  let commonEnd = -Infinity;
  for (const [start, end] of points.toSorted((a, b) => a[0] - b[0])) {
    if (start > commonEnd) {
      arrows++;
      commonEnd = end;
    } else {
      commonEnd = Math.min(commonEnd, end);
    }
  }
  return arrows;
}
