/**
 * Copy the non-zero values to the front, then fill the rest with zeros.
 *
 * Time O(n), space O(1).
 */
export function moveZeroes(nums: number[]): void {
  let kept = 0;
  for (const value of nums) {
    if (value !== 0) nums[kept++] = value;
  }
  nums.fill(0, kept);
}
