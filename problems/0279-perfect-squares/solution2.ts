/**
 * Search breadth first from n, taking away one square in each round, until nothing remains.
 *
 * Time O(n√n), space O(n).
 */
export function numSquares(n: number): number {
  let remainders = new Set([n]);
  // There are at most four rounds, so a set of visited remainders is not needed.
  for (let terms = 1; ; terms++) {
    const next = new Set<number>();
    for (const remainder of remainders) {
      for (let root = 1; root * root <= remainder; root++) {
        if (root * root === remainder) return terms;
        next.add(remainder - root * root);
      }
    }
    remainders = next;
  }
}
