/**
 * One side of the middle is always sorted, and its ends tell whether the target can be in it.
 *
 * Time O(log n), space O(1).
 */
export function search(nums: number[], target: number): number {
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) return middle;

    const leftIsSorted = nums[low] <= nums[middle];
    const goLeft = leftIsSorted
      ? nums[low] <= target && target < nums[middle]
      : target < nums[middle] || nums[high] < target;
    if (goLeft) high = middle - 1;
    else low = middle + 1;
  }
  return -1;
}
