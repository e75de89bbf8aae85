/**
 * Kadane's algorithm for both the greatest and the least sum. A subarray that wraps is what
 * remains when a subarray in the middle is removed.
 *
 * Time O(n), space O(1).
 */
export function maxSubarraySumCircular(nums: number[]): number {
  let total = 0;
  let maxEndingHere = 0;
  let minEndingHere = 0;
  let maxSum = -Infinity;
  let minSum = Infinity;
  for (const value of nums) {
    total += value;
    maxEndingHere = Math.max(value, maxEndingHere + value);
    minEndingHere = Math.min(value, minEndingHere + value);
    maxSum = Math.max(maxSum, maxEndingHere);
    minSum = Math.min(minSum, minEndingHere);
  }
  // If every value is negative, the least sum is the whole array, and removing it leaves nothing.
  return maxSum < 0 ? maxSum : Math.max(maxSum, total - minSum);
}
