/**
 * Read every element, and write those that stay to the front.
 *
 * Time O(n), space O(1).
 */
export function removeElement(nums: number[], val: number): number {
  let kept = 0;
  for (const value of nums) {
    if (value !== val) nums[kept++] = value;
  }
  return kept;
}
