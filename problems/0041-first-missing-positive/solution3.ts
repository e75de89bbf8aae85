/**
 * Cyclic sort: swap each value `v` from 1 to n into its home, index `v - 1`. Then find the first
 * index that holds something else.
 *
 * Time O(n), space O(1).
 */
export function firstMissingPositive(nums: number[]): number {
  const n = nums.length;
  for (let index = 0; index < n; index++) {
    while (nums[index] >= 1 && nums[index] <= n && nums[nums[index] - 1] !== nums[index]) {
      const home = nums[index] - 1;
      [nums[index], nums[home]] = [nums[home], nums[index]];
    }
  }
  for (let index = 0; index < n; index++) {
    if (nums[index] !== index + 1) return index + 1;
  }
  return n + 1;
}
