/**
 * Kadane's algorithm. A trade earns the sum of the daily changes between its two days, so find the
 * subarray of changes with the greatest sum.
 *
 * Time O(n), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let gain = 0;
  let best = 0;
  for (let day = 1; day < prices.length; day++) {
    // If the sum is negative, it is better to start again from today.
    gain = Math.max(0, gain + prices[day] - prices[day - 1]);
    best = Math.max(best, gain);
  }
  return best;
}
