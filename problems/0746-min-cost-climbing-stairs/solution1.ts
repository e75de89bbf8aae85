/**
 * Recurse on the last move, and remember the least cost of reaching each place.
 *
 * Time O(n), space O(n).
 */
export function minCostClimbingStairs(cost: number[]): number {
  const memo = new Map<number, number>();

  function best(place: number): number {
    if (place <= 1) return 0;
    const known = memo.get(place);
    if (known !== undefined) return known;
    const least = Math.min(best(place - 1) + cost[place - 1], best(place - 2) + cost[place - 2]);
    memo.set(place, least);
    return least;
  }

  return best(cost.length);
}
