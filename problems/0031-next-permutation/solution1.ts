/**
 * Find the last position that has a larger value after it, swap in the smallest such value, and
 * sort what follows.
 *
 * Time O(n²), space O(1).
 */
export function nextPermutation(nums: number[]): void {
  /** Swaps in the least later value above `floor`, and says whether there was one. */
  function bringLeast(position: number, floor: number): boolean {
    let least = -1;
    for (let index = position; index < nums.length; index++) {
      if (nums[index] > floor && (least === -1 || nums[index] < nums[least])) least = index;
    }
    if (least === -1) return false;
    [nums[position], nums[least]] = [nums[least], nums[position]];
    return true;
  }

  let pivot = nums.length - 1;
  while (pivot >= 0 && !bringLeast(pivot, nums[pivot])) pivot--;
  // A selection sort, since sorting a slice would take extra space.
  for (let position = pivot + 1; position < nums.length; position++)
    bringLeast(position, -Infinity);
}
