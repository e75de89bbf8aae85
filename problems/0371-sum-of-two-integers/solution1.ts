/**
 * Add as on paper, one of the w = 32 binary columns at a time.
 *
 * Time O(w), space O(1).
 */
export function getSum(a: number, b: number): number {
  let sum = 0;
  let carry = 0;
  // The mask becomes 0 when it is shifted past the last column, so no counter is needed.
  for (let column = 1; column !== 0; column <<= 1) {
    const bitA = a & column;
    const bitB = b & column;
    sum |= bitA ^ bitB ^ carry;
    carry = ((bitA & bitB) | (bitA & carry) | (bitB & carry)) << 1;
  }
  return sum;
}
