/**
 * Greedy: collect every rise from one day to the next, and avoid every fall.
 *
 * Time O(n), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let profit = 0;
  for (let day = 1; day < prices.length; day++) {
    profit += Math.max(0, prices[day] - prices[day - 1]);
  }
  return profit;
}
