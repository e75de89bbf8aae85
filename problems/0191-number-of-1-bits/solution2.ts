/**
 * `x & (x - 1)` clears the lowest 1 of x, so count how often that can be done.
 *
 * Time O(k) for k ones, space O(1).
 */
export function hammingWeight(n: number): number {
  let ones = 0;
  for (let rest = n; rest !== 0; rest &= rest - 1) ones++;
  return ones;
}
