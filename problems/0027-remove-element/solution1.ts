/**
 * Filter into a new array, then copy it over the front of the old one.
 *
 * Time O(n), space O(n).
 */
export function removeElement(nums: number[], val: number): number {
  const others = nums.filter((value) => value !== val);
  for (let i = 0; i < others.length; i++) nums[i] = others[i];
  return others.length;
}
