/**
 * Reverse only the second half of the digits, and compare it with the first half.
 *
 * Time O(log |x|), space O(1).
 */
export function isPalindrome(x: number): boolean {
  // No number ends with a minus sign, and only 0 itself starts with a 0.
  if (x < 0 || (x % 10 === 0 && x !== 0)) return false;

  let front = x;
  let back = 0;
  while (front > back) {
    back = back * 10 + (front % 10);
    front = Math.floor(front / 10);
  }
  // With an odd number of digits, the middle one is now the last digit of back.
  return front === back || front === Math.floor(back / 10);
}
