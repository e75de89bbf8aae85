/**
 * Keep the best balance after each of the four actions: buy, sell, buy and sell.
 *
 * Time O(n), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let firstBuy = -Infinity;
  let firstSell = 0;
  let secondBuy = -Infinity;
  let secondSell = 0;
  for (const price of prices) {
    firstBuy = Math.max(firstBuy, -price);
    firstSell = Math.max(firstSell, firstBuy + price);
    secondBuy = Math.max(secondBuy, firstSell - price);
    secondSell = Math.max(secondSell, secondBuy + price);
  }
  return secondSell;
}
