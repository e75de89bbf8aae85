/**
 * Solve every total from 0 up. Its answer is one more than the best answer for the total minus one
 * coin.
 *
 * Time O(amount · k), space O(amount), for k kinds of coin.
 */
export function coinChange(coins: number[], amount: number): number {
  const fewest = new Array<number>(amount + 1).fill(Infinity);
  fewest[0] = 0;
  for (let total = 1; total <= amount; total++) {
    for (const coin of coins) {
      if (coin <= total) fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
    }
  }
  return fewest[amount] === Infinity ? -1 : fewest[amount];
}
