/**
 * Use the last kind of coin once more, or stop using it. Remember the count for each state.
 *
 * Time O(n · amount), space O(n · amount).
 */
export function change(amount: number, coins: number[]): number {
  const memo = coins.map(() => new Array<number | undefined>(amount + 1));

  function ways(kinds: number, sum: number): number {
    if (sum === 0) return 1;
    if (sum < 0 || kinds === 0) return 0;
    return (memo[kinds - 1][sum] ??= ways(kinds - 1, sum) + ways(kinds, sum - coins[kinds - 1]));
  }

  return ways(coins.length, amount);
}
