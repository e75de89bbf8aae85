/**
 * Four squares always suffice, and are needed only for numbers of the form 4ᵃ(8b + 7). One and two
 * can be tested directly, which leaves three.
 *
 * Time O(√n), space O(1).
 */
export function numSquares(n: number): number {
  const isSquare = (value: number): boolean => Number.isInteger(Math.sqrt(value));

  if (isSquare(n)) return 1;
  for (let root = 1; 2 * root * root <= n; root++) {
    if (isSquare(n - root * root)) return 2;
  }
  let rest = n;
  while (rest % 4 === 0) rest /= 4;
  return rest % 8 === 7 ? 4 : 3;
}
