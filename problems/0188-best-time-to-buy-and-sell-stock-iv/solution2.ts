/**
 * For each number of trades, keep the best balance with a share and the best without one.
 *
 * Time O(n · k), space O(k).
 */
export function maxProfit(k: number, prices: number[]): number {
  const buy = new Array<number>(k + 1).fill(-Infinity);
  const sell = new Array<number>(k + 1).fill(0);
  for (const price of prices) {
    for (let trade = 1; trade <= k; trade++) {
      buy[trade] = Math.max(buy[trade], sell[trade - 1] - price);
      sell[trade] = Math.max(sell[trade], buy[trade] + price);
    }
  }
  return sell[k];
}
