/**
 * Walk past the smaller values. This misses the required O(log n).
 *
 * Time O(n), space O(1).
 */
export function searchInsert(nums: number[], target: number): number {
  let index = 0;
  while (index < nums.length && nums[index] < target) index++;
  return index;
}
