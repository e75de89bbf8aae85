/**
 * Scan each window.
 *
 * Time O(n · k), space O(1) besides the answer.
 */
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const maxima: number[] = [];
  for (let start = 0; start + k <= nums.length; start++) {
    let greatest = -Infinity;
    for (let index = start; index < start + k; index++) greatest = Math.max(greatest, nums[index]);
    maxima.push(greatest);
  }
  return maxima;
}
