/**
 * Try every day to buy with every later day to sell.
 *
 * Time O(n²), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let best = 0;
  for (let buy = 0; buy < prices.length; buy++) {
    for (let sell = buy + 1; sell < prices.length; sell++) {
      best = Math.max(best, prices[sell] - prices[buy]);
    }
  }
  return best;
}
