/**
 * On each day, wait or act. Remember the best profit from each day on, with a share and without.
 *
 * Time O(n), space O(n).
 */
export function maxProfit(prices: number[]): number {
  const memo = prices.map(() => new Array<number | undefined>(2));

  function best(day: number, isHolding: boolean): number {
    if (day >= prices.length) return 0;
    return (memo[day][Number(isHolding)] ??= Math.max(
      best(day + 1, isHolding),
      // A sale skips the next day, which is the cooldown.
      isHolding ? prices[day] + best(day + 2, false) : best(day + 1, true) - prices[day],
    ));
  }

  return best(0, false);
}
