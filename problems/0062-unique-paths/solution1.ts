/**
 * A cell is entered from above or from the left. Recurse on both, and remember each cell's count.
 *
 * Time O(m · n), space O(m · n).
 */
export function uniquePaths(m: number, n: number): number {
  const memo = Array.from({ length: m }, () => new Array<number | undefined>(n));

  function pathsTo(row: number, col: number): number {
    if (row === 0 || col === 0) return 1;
    return (memo[row][col] ??= pathsTo(row - 1, col) + pathsTo(row, col - 1));
  }

  return pathsTo(m - 1, n - 1);
}
