/**
 * Binary search on the slope: there is always a peak on the uphill side.
 *
 * Time O(log n), space O(1).
 */
export function findPeakElement(nums: number[]): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] < nums[middle + 1]) low = middle + 1;
    else high = middle;
  }
  return low;
}
