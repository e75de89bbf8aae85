/**
 * Fill a table with the least cost of reaching each cell, from the cell above or the one to its
 * left. Solution 3 does the same with only one row of the table.
 *
 * Time O(m · n), space O(m · n).
 */
export function minPathSum(grid: number[][]): number {
  const rows = grid.length;
  const cols = grid[0].length;
  const cheapest = Array.from({ length: rows }, () => new Array<number>(cols).fill(0));

  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const above = row > 0 ? cheapest[row - 1][col] : Infinity;
      const left = col > 0 ? cheapest[row][col - 1] : Infinity;
      const costBefore = row === 0 && col === 0 ? 0 : Math.min(above, left);
      cheapest[row][col] = costBefore + grid[row][col];
    }
  }
  return cheapest[rows - 1][cols - 1];
}
