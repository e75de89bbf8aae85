/**
 * Work backwards. On each day, either wait, or buy and try every day on which to sell.
 *
 * Time O(n²), space O(n).
 */
export function maxProfit(prices: number[]): number {
  const best = new Array<number>(prices.length + 2).fill(0);
  for (let buy = prices.length - 1; buy >= 0; buy--) {
    let profit = best[buy + 1];
    for (let sell = buy + 1; sell < prices.length; sell++) {
      profit = Math.max(profit, prices[sell] - prices[buy] + best[sell + 2]);
    }
    best[buy] = profit;
  }
  return best[0];
}
