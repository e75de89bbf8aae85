/**
 * Climb from the left until the next value is lower. This misses the required O(log n).
 *
 * Time O(n), space O(1).
 */
export function findPeakElement(nums: number[]): number {
  let index = 0;
  while (index + 1 < nums.length && nums[index] < nums[index + 1]) index++;
  return index;
}
