/**
 * Keep the best balance for each way to end a day: holding a share, just sold, or free to buy.
 *
 * Time O(n), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let holding = -Infinity;
  let sold = -Infinity;
  let free = 0;
  for (const price of prices) {
    const soldYesterday = sold;
    // In this order, each line reads only yesterday's balances.
    sold = holding + price;
    holding = Math.max(holding, free - price);
    free = Math.max(free, soldYesterday);
  }
  return Math.max(sold, free);
}
