/**
 * A cell is entered from above or from the left, so add the path counts of those two cells. One row
 * of counts is enough.
 *
 * Time O(m · n), space O(n).
 */
export function uniquePaths(m: number, n: number): number {
  const paths = new Array<number>(n).fill(1);
  for (let row = 1; row < m; row++) {
    // Until it is updated, paths[col] still belongs to the cell above.
    for (let col = 1; col < n; col++) paths[col] += paths[col - 1];
  }
  return paths[n - 1];
}
