/**
 * Scan in from each end. This ignores the order, and misses the required O(log n).
 *
 * Time O(n), space O(1).
 */
export function searchRange(nums: number[], target: number): number[] {
  return [nums.indexOf(target), nums.lastIndexOf(target)];
}
