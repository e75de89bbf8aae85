/**
 * On each day, wait or act. Remember the result for each day and number of actions left.
 *
 * Time O(n · k), space O(n · k).
 */
export function maxProfit(k: number, prices: number[]): number {
  const memo = prices.map(() => new Array<number | undefined>(2 * k + 1));

  function best(day: number, actionsLeft: number): number {
    if (day === prices.length || actionsLeft === 0) return 0;
    const isHolding = actionsLeft % 2 === 1;
    const income = isHolding ? prices[day] : -prices[day];
    return (memo[day][actionsLeft] ??= Math.max(
      best(day + 1, actionsLeft),
      income + best(day + 1, actionsLeft - 1),
    ));
  }

  return best(0, 2 * k);
}
