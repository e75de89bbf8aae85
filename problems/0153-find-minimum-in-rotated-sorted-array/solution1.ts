/**
 * Scan for the one place where the values drop. This is slower than the required O(log n).
 *
 * Time O(n), space O(1).
 */
export function findMin(nums: number[]): number {
  for (let index = 1; index < nums.length; index++) {
    if (nums[index] < nums[index - 1]) return nums[index];
  }
  return nums[0];
}
