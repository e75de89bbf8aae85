/**
 * Work up through the n rows, and keep the best sum from each cell of the row below.
 *
 * Time O(n²), space O(n).
 */
export function minimumTotal(triangle: number[][]): number {
  const best = new Array<number>(triangle.length + 1).fill(0);
  for (let row = triangle.length - 1; row >= 0; row--) {
    for (let i = 0; i <= row; i++) {
      best[i] = triangle[row][i] + Math.min(best[i], best[i + 1]);
    }
  }
  return best[0];
}
