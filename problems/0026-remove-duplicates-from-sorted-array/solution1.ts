/**
 * Collect the values in a set, which keeps their order, and copy them back.
 *
 * Time O(n), space O(k) for k different values.
 */
export function removeDuplicates(nums: number[]): number {
  let kept = 0;
  for (const value of new Set(nums)) nums[kept++] = value;
  return kept;
}
