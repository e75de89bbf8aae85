/**
 * Each element ends up k places on, wrapping round, so write it there from a copy.
 *
 * Time O(n), space O(n).
 */
export function rotate(nums: number[], k: number): void {
  const original = [...nums];
  for (let index = 0; index < nums.length; index++) {
    nums[(index + k) % nums.length] = original[index];
  }
}
