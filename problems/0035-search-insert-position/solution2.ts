/**
 * Binary search for the border between the values below the target and the rest.
 *
 * Time O(log n), space O(1).
 */
export function searchInsert(nums: number[], target: number): number {
  let low = 0;
  // The answer may be one past the last index.
  let high = nums.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] < target) low = middle + 1;
    else high = middle;
  }
  return low;
}
