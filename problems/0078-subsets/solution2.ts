/**
 * Count from 0 to 2ⁿ - 1, and read each bit of the count as "take the number at this index".
 *
 * Time O(n · 2ⁿ), space O(1) besides the answer.
 */
export function subsets(nums: number[]): number[][] {
  const all: number[][] = [];
  for (let mask = 0; mask < 2 ** nums.length; mask++) {
    all.push(nums.filter((_, index) => (mask & (1 << index)) !== 0));
  }
  return all;
}
