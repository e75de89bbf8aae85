/**
 * Binary search. If the middle value is greater than the range's last value, the minimum is to its
 * right. Otherwise the minimum is the middle value or to its left.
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
