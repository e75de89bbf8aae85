/**
 * Each bar's rectangle stretches to the nearest shorter bar on each side. Find those by jumping
 * over the stretches that the neighbours have already measured.
 *
 * Time O(n), space O(n).
 */
export function largestRectangleArea(heights: number[]): number {
  const count = heights.length;
  const shorterOnLeft = new Array<number>(count).fill(-1);
  for (let bar = 0; bar < count; bar++) {
    let other = bar - 1;
    while (other >= 0 && heights[other] >= heights[bar]) other = shorterOnLeft[other];
    shorterOnLeft[bar] = other;
  }

  const shorterOnRight = new Array<number>(count).fill(count);
  let largest = 0;
  for (let bar = count - 1; bar >= 0; bar--) {
    let other = bar + 1;
    while (other < count && heights[other] >= heights[bar]) other = shorterOnRight[other];
    shorterOnRight[bar] = other;
    largest = Math.max(largest, heights[bar] * (shorterOnRight[bar] - shorterOnLeft[bar] - 1));
  }
  return largest;
}
