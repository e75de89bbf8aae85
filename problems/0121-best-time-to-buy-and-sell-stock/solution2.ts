/**
 * A trade earns the sum of the daily changes that it spans, so find the run of changes with the
 * greatest sum.
 *
 * Time O(n), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let gain = 0;
  let best = 0;
  for (let day = 1; day < prices.length; day++) {
    // A run that has lost money is worse than starting afresh.
    gain = Math.max(0, gain + prices[day] - prices[day - 1]);
    best = Math.max(best, gain);
  }
  return best;
}
