/**
 * Use the signs as a set: a negative value at index `v - 1` says that `v` is present.
 *
 * Time O(n), space O(1).
 */
export function firstMissingPositive(nums: number[]): number {
  const n = nums.length;
  // Make every value positive. n + 1 is out of range, so it marks nothing.
  for (let index = 0; index < n; index++) {
    if (nums[index] <= 0) nums[index] = n + 1;
  }
  for (let index = 0; index < n; index++) {
    const value = Math.abs(nums[index]);
    if (value <= n) nums[value - 1] = -Math.abs(nums[value - 1]);
  }
  const unmarked = nums.findIndex((value) => value > 0);
  return unmarked === -1 ? n + 1 : unmarked + 1;
}
