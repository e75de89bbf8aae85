/**
 * Search breadth first: round c holds the totals that c coins can make and fewer cannot.
 *
 * Time O(amount · k), space O(amount), for k kinds of coin.
 */
export function coinChange(coins: number[], amount: number): number {
  const seen = new Set([0]);
  let totals = [0];
  for (let count = 0; totals.length > 0; count++) {
    const nextTotals: number[] = [];
    for (const total of totals) {
      if (total === amount) return count;
      for (const coin of coins) {
        const next = total + coin;
        if (next > amount || seen.has(next)) continue;
        seen.add(next);
        nextTotals.push(next);
      }
    }
    totals = nextTotals;
  }
  return -1;
}
