/**
 * Swap the two halves of the w = 32 bits, then the halves of each half, down to single bits. A mask
 * does all the swaps of one size at once.
 *
 * Time O(log w), space O(1).
 */
export function reverseBits(n: number): number {
  n = (n >>> 16) | (n << 16);
  n = ((n & 0xff00ff00) >>> 8) | ((n & 0x00ff00ff) << 8);
  n = ((n & 0xf0f0f0f0) >>> 4) | ((n & 0x0f0f0f0f) << 4);
  n = ((n & 0xcccccccc) >>> 2) | ((n & 0x33333333) << 2);
  n = ((n & 0xaaaaaaaa) >>> 1) | ((n & 0x55555555) << 1);
  return n;
}
