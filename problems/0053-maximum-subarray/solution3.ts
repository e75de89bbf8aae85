/**
 * Kadane's algorithm: the best subarray that ends here either extends the best one that ended just
 * before, or starts here.
 *
 * Time O(n), space O(1).
 */
export function maxSubArray(nums: number[]): number {
  let best = -Infinity;
  let endingHere = 0;
  for (const value of nums) {
    endingHere = Math.max(value, endingHere + value);
    best = Math.max(best, endingHere);
  }
  return best;
}
