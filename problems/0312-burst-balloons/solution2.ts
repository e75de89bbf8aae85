/**
 * Fill a table of ranges by width, trying each balloon as the last one in its range.
 *
 * Time O(n³), space O(n²).
 */
export function maxCoins(nums: number[]): number {
  const values = [1, ...nums, 1];
  // best[left][right] covers the balloons strictly between the two.
  const best = values.map(() => new Array<number>(values.length).fill(0));
  for (let width = 2; width < values.length; width++) {
    for (let left = 0; left + width < values.length; left++) {
      const right = left + width;
      for (let last = left + 1; last < right; last++) {
        const coins = values[left] * values[last] * values[right];
        const total = best[left][last] + coins + best[last][right];
        best[left][right] = Math.max(best[left][right], total);
      }
    }
  }
  return best[0][values.length - 1];
}
