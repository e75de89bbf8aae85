/**
 * Count the elements that are at most `limit`. The count is greater than `limit` exactly when the
 * duplicate is at most `limit`, so binary search for the least such limit.
 *
 * Time O(n log n), space O(1).
 */
export function findDuplicate(nums: number[]): number {
  let low = 1;
  let high = nums.length - 1;
  while (low < high) {
    const limit = Math.floor((low + high) / 2);
    let count = 0;
    for (const value of nums) {
      if (value <= limit) count++;
    }
    if (count > limit) high = limit;
    else low = limit + 1;
  }
  return low;
}
