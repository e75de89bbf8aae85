/**
 * Floyd's cycle detection: the fast pointer either reaches 1 or meets the slow one in a cycle.
 *
 * Time O(log n), space O(1).
 */
export function isHappy(n: number): boolean {
  let slow = n;
  let fast = sumOfSquaredDigits(n);
  while (fast !== 1 && fast !== slow) {
    slow = sumOfSquaredDigits(slow);
    fast = sumOfSquaredDigits(sumOfSquaredDigits(fast));
  }
  return fast === 1;
}

function sumOfSquaredDigits(n: number): number {
  let sum = 0;
  while (n > 0) {
    const digit = n % 10;
    sum += digit * digit;
    n = Math.floor(n / 10);
  }
  return sum;
}
