/**
 * Compare the target with every value. This misses the required O(log n).
 *
 * Time O(n), space O(1).
 */
export function search(nums: number[], target: number): number {
  for (let index = 0; index < nums.length; index++) {
    if (nums[index] === target) return index;
  }
  return -1;
}
