/**
 * Keep the zeros so far in one block, and swap each non-zero value with the first of them.
 *
 * Time O(n), space O(1).
 */
export function moveZeroes(nums: number[]): void {
  let kept = 0;
  for (let index = 0; index < nums.length; index++) {
    if (nums[index] === 0) continue;
    [nums[kept], nums[index]] = [nums[index], nums[kept]];
    kept++;
  }
}
