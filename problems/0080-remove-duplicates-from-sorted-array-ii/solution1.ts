/**
 * Measure each run of equal values, and write at most two copies of it to the front.
 *
 * Time O(n), space O(1).
 */
export function removeDuplicates(nums: number[]): number {
  let kept = 0;
  let start = 0;
  while (start < nums.length) {
    const value = nums[start];
    let end = start + 1;
    while (end < nums.length && nums[end] === value) end++;

    nums[kept++] = value;
    if (end - start >= 2) nums[kept++] = value;
    start = end;
  }
  return kept;
}
