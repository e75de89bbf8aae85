/**
 * For each day, add the best trade up to that day to the best trade from that day on.
 *
 * Time O(n), space O(n).
 */
export function maxProfit(prices: number[]): number {
  const bestUpTo: number[] = [];
  let lowest = Infinity;
  for (const price of prices) {
    lowest = Math.min(lowest, price);
    bestUpTo.push(Math.max(bestUpTo.at(-1) ?? 0, price - lowest));
  }

  let highest = 0;
  let bestFrom = 0;
  let best = 0;
  for (let day = prices.length - 1; day >= 0; day--) {
    highest = Math.max(highest, prices[day]);
    bestFrom = Math.max(bestFrom, highest - prices[day]);
    best = Math.max(best, bestUpTo[day] + bestFrom);
  }
  return best;
}
