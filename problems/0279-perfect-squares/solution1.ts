/**
 * Solve every total from 0 up. Its answer is one more than the best answer for the total minus one
 * square.
 *
 * Time O(n√n), space O(n).
 */
export function numSquares(n: number): number {
  const fewest = new Array<number>(n + 1).fill(n);
  fewest[0] = 0;
  for (let total = 1; total <= n; total++) {
    for (let root = 1; root * root <= total; root++) {
      fewest[total] = Math.min(fewest[total], fewest[total - root * root] + 1);
    }
  }
  return fewest[n];
}
