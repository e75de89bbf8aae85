/**
 * Add as on paper, from the last digit to the first, starting with a carry of 1.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function plusOne(digits: number[]): number[] {
  const sum: number[] = [];
  let carry = 1;
  for (let i = digits.length - 1; i >= 0; i--) {
    const total = digits[i] + carry;
    sum.push(total % 10);
    carry = Math.floor(total / 10);
  }
  if (carry > 0) sum.push(carry);
  return sum.reverse();
}
