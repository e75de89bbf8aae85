/**
 * Turn the nines at the end into zeros, and raise the digit before them.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function plusOne(digits: number[]): number[] {
  for (let i = digits.length - 1; i >= 0; i--) {
    if (digits[i] < 9) {
      digits[i]++;
      return digits;
    }
    digits[i] = 0;
  }
  // Every digit was a 9.
  return [1, ...digits];
}
