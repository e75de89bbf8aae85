/**
 * A value above the range's last one lies before the drop, and any other lies after it.
 *
 * Time O(log n), space O(1).
 */
export function findMin(nums: number[]): number {
  let low = 0;
  let high = nums.length - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] > nums[high]) low = middle + 1;
    // The middle value may itself be the minimum, so it stays in the range.
    else high = middle;
  }
  return nums[low];
}
