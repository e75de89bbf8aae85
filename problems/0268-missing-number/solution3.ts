/**
 * XOR 0 to n together with the array's values. Each value that is present comes twice and cancels.
 *
 * Time O(n), space O(1).
 */
export function missingNumber(nums: number[]): number {
  // The indices supply 0 to n - 1, so n itself goes in first.
  let missing = nums.length;
  for (let index = 0; index < nums.length; index++) missing ^= index ^ nums[index];
  return missing;
}
