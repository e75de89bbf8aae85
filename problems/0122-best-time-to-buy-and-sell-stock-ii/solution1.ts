/**
 * Dynamic programming over two states: the best balance with a share, and the best without one.
 *
 * Time O(n), space O(1).
 */
export function maxProfit(prices: number[]): number {
  let free = 0;
  let holding = -Infinity;
  for (const price of prices) {
    [free, holding] = [Math.max(free, holding + price), Math.max(holding, free - price)];
  }
  return free;
}
