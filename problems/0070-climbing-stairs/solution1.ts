/**
 * The last move came from one stair below or from two. Recurse on both, and remember each answer.
 *
 * Time O(n), space O(n).
 */
export function climbStairs(n: number): number {
  const known = new Map<number, number>();

  function waysTo(stair: number): number {
    if (stair <= 1) return 1;
    const ways = known.get(stair) ?? waysTo(stair - 1) + waysTo(stair - 2);
    known.set(stair, ways);
    return ways;
  }

  return waysTo(n);
}
