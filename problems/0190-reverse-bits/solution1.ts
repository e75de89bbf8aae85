/**
 * Pop bits off the low end of n and push them onto the low end of the result, w = 32 times.
 *
 * Time O(w), space O(1).
 */
export function reverseBits(n: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) {
    reversed = (reversed << 1) | (n & 1);
    n >>>= 1;
  }
  return reversed;
}
