/**
 * Walk the row with the best totals up to the previous house and up to the one before it.
 *
 * Time O(n), space O(1).
 */
export function rob(nums: number[]): number {
  let twoBack = 0;
  let oneBack = 0;
  for (const cash of nums) {
    const best = Math.max(oneBack, twoBack + cash);
    twoBack = oneBack;
    oneBack = best;
  }
  return oneBack;
}
