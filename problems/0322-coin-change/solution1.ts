/**
 * Try each coin as the last one paid, and memoise the answer for every remaining amount. With a
 * coin of 1, a large amount needs more than Node's default stack.
 *
 * Time O(amount · k), space O(amount), for k kinds of coin.
 */
export function coinChange(coins: number[], amount: number): number {
  const known = new Map<number, number>([[0, 0]]);

  function fewest(remaining: number): number {
    const remembered = known.get(remaining);
    if (remembered !== undefined) return remembered;
    let best = Infinity;
    for (const coin of coins) {
      if (coin <= remaining) best = Math.min(best, fewest(remaining - coin) + 1);
    }
    // Store Infinity too, or amounts that cannot be paid would be solved again and again.
    known.set(remaining, best);
    return best;
  }

  const count = fewest(amount);
  return count === Infinity ? -1 : count;
}
