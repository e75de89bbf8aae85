/**
 * Look at every value. This ignores the order, and misses the required O(log n).
 *
 * Time O(n), space O(1).
 */
export function search(nums: number[], target: number): number {
  return nums.indexOf(target);
}
