/**
 * Square the base again and again, and multiply in the squares that match the exponent's 1 bits.
 *
 * Time O(log |n|), space O(1).
 */
export function myPow(x: number, n: number): number {
  let base = n < 0 ? 1 / x : x;
  let exponent = Math.abs(n);
  let result = 1;
  while (exponent > 0) {
    if (exponent % 2 === 1) result *= base;
    base *= base;
    // The exponent can be 2^31, which >> would read as a negative number.
    exponent = Math.floor(exponent / 2);
  }
  return result;
}
