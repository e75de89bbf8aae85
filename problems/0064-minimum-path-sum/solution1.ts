/**
 * From each cell, go on by the cheaper of right and down, and remember the cost to the end.
 *
 * Time O(m · n), space O(m · n).
 */
export function minPathSum(grid: number[][]): number {
  const rows = grid.length;
  const cols = grid[0].length;
  const known = grid.map(() => new Array<number | undefined>(cols));

  function costFrom(row: number, col: number): number {
    if (row === rows || col === cols) return Infinity;
    if (row === rows - 1 && col === cols - 1) return grid[row][col];
    known[row][col] ??= grid[row][col] + Math.min(costFrom(row + 1, col), costFrom(row, col + 1));
    return known[row][col];
  }

  return costFrom(0, 0);
}
