/**
 * One of the two end houses is skipped, and without it the circle is a row. Solve both rows with
 * two running totals.
 *
 * Time O(n), space O(1).
 */
export function rob(nums: number[]): number {
  function robRow(first: number, last: number): number {
    let twoBack = 0;
    let oneBack = 0;
    for (let house = first; house <= last; house++) {
      const best = Math.max(oneBack, twoBack + nums[house]);
      twoBack = oneBack;
      oneBack = best;
    }
    return oneBack;
  }

  if (nums.length === 1) return nums[0];
  return Math.max(robRow(0, nums.length - 2), robRow(1, nums.length - 1));
}
