/**
 * Read every value, and write it to the front only if it differs from the last one kept.
 *
 * Time O(n), space O(1).
 */
export function removeDuplicates(nums: number[]): number {
  let kept = 1;
  for (let read = 1; read < nums.length; read++) {
    if (nums[read] !== nums[kept - 1]) nums[kept++] = nums[read];
  }
  return kept;
}
