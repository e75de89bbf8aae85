/**
 * Dynamic programming from the bottom up. Keep the least cost of reaching the last two places.
 *
 * Time O(n), space O(1).
 */
export function minCostClimbingStairs(cost: number[]): number {
  let twoBelow = 0;
  let oneBelow = 0;
  for (let place = 2; place <= cost.length; place++) {
    const here = Math.min(oneBelow + cost[place - 1], twoBelow + cost[place - 2]);
    twoBelow = oneBelow;
    oneBelow = here;
  }
  return oneBelow;
}
