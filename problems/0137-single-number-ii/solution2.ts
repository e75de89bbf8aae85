/**
 * Count the ones at each bit position. Triples add multiples of 3, so the remainder is the
 * answer's bit.
 *
 * Time O(n), space O(1).
 */
export function singleNumber(nums: number[]): number {
  let single = 0;
  for (let bit = 0; bit < 32; bit++) {
    let count = 0;
    for (const value of nums) count += (value >> bit) & 1;
    // Bit 31 is the sign bit, so setting it makes the answer negative.
    if (count % 3 === 1) single |= 1 << bit;
  }
  return single;
}
