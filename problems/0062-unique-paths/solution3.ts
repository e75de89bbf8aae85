/**
 * Every path has m + n - 2 moves, and is fixed by choosing which m - 1 of them go down.
 *
 * Time O(min(m, n)), space O(1).
 */
export function uniquePaths(m: number, n: number): number {
  const fewerMoves = Math.min(m, n) - 1;
  const otherMoves = Math.max(m, n) - 1;
  let paths = 1;
  for (let chosen = 1; chosen <= fewerMoves; chosen++) {
    // Multiply first, so that the division leaves no remainder.
    paths = (paths * (otherMoves + chosen)) / chosen;
  }
  return paths;
}
