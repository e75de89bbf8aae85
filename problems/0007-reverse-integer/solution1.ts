/**
 * Reverse the digits as text, and check the range afterwards. This breaks the 32-bit rule, because
 * it holds the reversed number even when that is too large.
 *
 * Time O(log |x|), space O(log |x|).
 */
export function reverse(x: number): number {
  const digits = [...String(Math.abs(x))].reverse().join('');
  const reversed = Math.sign(x) * Number(digits);
  return reversed < -(2 ** 31) || reversed > 2 ** 31 - 1 ? 0 : reversed;
}
