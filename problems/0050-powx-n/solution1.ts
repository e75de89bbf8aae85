/**
 * Divide and conquer: find the power for half of the exponent once, and square it.
 *
 * Time O(log |n|), space O(log |n|).
 */
export function myPow(x: number, n: number): number {
  if (n < 0) return 1 / myPow(x, -n);
  if (n === 0) return 1;
  const half = myPow(x, Math.floor(n / 2));
  return n % 2 === 0 ? half * half : half * half * x;
}
