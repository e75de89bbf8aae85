/**
 * Unbounded knapsack: add one kind of coin at a time, and update the count for every sum.
 *
 * Time O(n · amount), space O(amount).
 */
export function change(amount: number, coins: number[]): number {
  const ways = new Array<number>(amount + 1).fill(0);
  ways[0] = 1;
  // With the coins outside, each combination is built in only one order.
  for (const coin of coins) {
    for (let sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
  }
  return ways[amount];
}
