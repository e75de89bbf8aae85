/**
 * The run starts where the values reach the target, and stops where they reach the next integer.
 *
 * Time O(log n), space O(1).
 */
export function searchRange(nums: number[], target: number): number[] {
  const start = countBelow(nums, target);
  const end = countBelow(nums, target + 1);
  return start === end ? [-1, -1] : [start, end - 1];
}

function countBelow(nums: number[], limit: number): number {
  let low = 0;
  let high = nums.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
