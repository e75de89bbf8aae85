/**
 * Follow the steps, and keep the numbers in a hash set. A repeat means a cycle.
 *
 * Time O(log n), space O(log n).
 */
export function isHappy(n: number): boolean {
  const seen = new Set<number>();
  while (n !== 1 && !seen.has(n)) {
    seen.add(n);
    n = sumOfSquaredDigits(n);
  }
  return n === 1;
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
