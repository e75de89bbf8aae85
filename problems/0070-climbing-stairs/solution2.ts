/**
 * Climb from the bottom, keeping the counts for only the last two stairs.
 *
 * Time O(n), space O(1).
 */
export function climbStairs(n: number): number {
  let below = 1;
  let here = 1;
  for (let stair = 2; stair <= n; stair++) {
    [below, here] = [here, below + here];
  }
  return here;
}
