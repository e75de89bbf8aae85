/**
 * Binary search for the target. At a match, record it and keep searching on the wanted side.
 *
 * Time O(log n), space O(1).
 */
export function searchRange(nums: number[], target: number): number[] {
  return [findCopy(nums, target, 'first'), findCopy(nums, target, 'last')];
}

function findCopy(nums: number[], target: number, which: 'first' | 'last'): number {
  let found = -1;
  let low = 0;
  let high = nums.length - 1;
  while (low <= high) {
    const middle = Math.floor((low + high) / 2);
    if (nums[middle] === target) found = middle;
    const goLeft = nums[middle] === target ? which === 'first' : target < nums[middle];
    if (goLeft) high = middle - 1;
    else low = middle + 1;
  }
  return found;
}
