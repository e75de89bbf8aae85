/**
 * Try each balloon as the last one in its range, and remember the result for each range.
 *
 * Time O(n³), space O(n²).
 */
export function maxCoins(nums: number[]): number {
  const values = [1, ...nums, 1];
  const memo = values.map(() => new Array<number>(values.length).fill(-1));

  function best(left: number, right: number): number {
    if (memo[left][right] !== -1) return memo[left][right];
    let most = 0;
    for (let last = left + 1; last < right; last++) {
      const coins = values[left] * values[last] * values[right];
      most = Math.max(most, best(left, last) + coins + best(last, right));
    }
    memo[left][right] = most;
    return most;
  }

  return best(0, values.length - 1);
}
