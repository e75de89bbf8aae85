/**
 * Halve the array. The best subarray lies in one half, or joins a suffix of the left half to a
 * prefix of the right.
 *
 * Time O(n log n), space O(log n).
 */
export function maxSubArray(nums: number[]): number {
  function bestRun(from: number, to: number, step: number): number {
    let best = -Infinity;
    let sum = 0;
    for (let index = from; index !== to + step; index += step) {
      sum += nums[index];
      best = Math.max(best, sum);
    }
    return best;
  }

  function bestWithin(left: number, right: number): number {
    if (left === right) return nums[left];
    const middle = Math.floor((left + right) / 2);
    const crossing = bestRun(middle, left, -1) + bestRun(middle + 1, right, 1);
    return Math.max(bestWithin(left, middle), bestWithin(middle + 1, right), crossing);
  }

  return bestWithin(0, nums.length - 1);
}
