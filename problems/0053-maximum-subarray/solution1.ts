/**
 * From each start, extend the subarray one element at a time with a running sum.
 *
 * Time O(n²), space O(1).
 */
export function maxSubArray(nums: number[]): number {
  let best = -Infinity;
  for (let start = 0; start < nums.length; start++) {
    let sum = 0;
    for (let end = start; end < nums.length; end++) {
      sum += nums[end];
      best = Math.max(best, sum);
    }
  }
  return best;
}
