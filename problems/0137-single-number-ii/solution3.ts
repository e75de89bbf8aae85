/**
 * Count all 32 bit positions modulo 3 at once. A bit is in `ones` when its count is 1, in `twos`
 * when its count is 2, and in neither when its count is 0.
 *
 * Time O(n), space O(1).
 */
export function singleNumber(nums: number[]): number {
  let ones = 0;
  let twos = 0;
  for (const value of nums) {
    ones = (ones ^ value) & ~twos;
    // This must use the new value of ones.
    twos = (twos ^ value) & ~ones;
  }
  return ones;
}
