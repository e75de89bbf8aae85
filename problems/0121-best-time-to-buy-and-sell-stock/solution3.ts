/**
 * The best sale on any day follows a purchase at the lowest price so far.
 *
 * Time O(n), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let cheapest = Infinity;
  let best = 0;
  for (const price of prices) {
    cheapest = Math.min(cheapest, price);
    best = Math.max(best, price - cheapest);
  }
  return best;
}
