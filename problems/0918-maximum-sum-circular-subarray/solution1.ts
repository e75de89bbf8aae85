/**
 * Try every start and every length.
 *
 * Time O(n²), space O(1).
 */
export function maxSubarraySumCircular(nums: number[]): number {
  let best = -Infinity;
  for (let start = 0; start < nums.length; start++) {
    let sum = 0;
    for (let offset = 0; offset < nums.length; offset++) {
      sum += nums[(start + offset) % nums.length];
      best = Math.max(best, sum);
    }
  }
  return best;
}
