/**
 * Brute force: try every range of bars, at the height of its shortest bar.
 *
 * Time O(n²), space O(1).
 */
export function largestRectangleArea(heights: number[]): number {
  let largest = 0;
  for (let left = 0; left < heights.length; left++) {
    let height = Infinity;
    for (let right = left; right < heights.length; right++) {
      height = Math.min(height, heights[right]);
      largest = Math.max(largest, height * (right - left + 1));
    }
  }
  return largest;
}
