/**
 * Keep a value unless the second-last kept element equals it, which would make it a third copy.
 *
 * Time O(n), space O(1).
 */
export function removeDuplicates(nums: number[]): number {
  let kept = 0;
  for (const value of nums) {
    if (kept < 2 || value !== nums[kept - 2]) nums[kept++] = value;
  }
  return kept;
}
