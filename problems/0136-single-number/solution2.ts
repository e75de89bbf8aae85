/**
 * XOR all the values. Equal values cancel in any order, and the single value remains.
 *
 * Time O(n), space O(1).
 */
export function singleNumber(nums: number[]): number {
  let unpaired = 0;
  for (const value of nums) unpaired ^= value;
  return unpaired;
}
