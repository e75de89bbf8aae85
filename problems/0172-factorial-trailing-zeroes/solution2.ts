/**
 * Legendre's formula: multiples of 5 give one five, multiples of 25 give another, and so on.
 *
 * Time O(log n), space O(1).
 */
export function trailingZeroes(n: number): number {
  let fives = 0;
  for (let power = 5; power <= n; power *= 5) fives += Math.floor(n / power);
  return fives;
}
