/**
 * XOR adds all w = 32 columns at once but drops the carries, and AND finds those. Add them back in
 * the same way until there are none.
 *
 * Time O(w), space O(1).
 */
export function getSum(a: number, b: number): number {
  while (b !== 0) {
    const carries = (a & b) << 1;
    a ^= b;
    b = carries;
  }
  return a;
}
