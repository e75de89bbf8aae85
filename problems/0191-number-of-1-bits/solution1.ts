/**
 * Read the lowest bit and shift it out, until nothing is left.
 *
 * Time O(log n), space O(1).
 */
export function hammingWeight(n: number): number {
  let ones = 0;
  for (let rest = n; rest !== 0; rest >>>= 1) ones += rest & 1;
  return ones;
}
