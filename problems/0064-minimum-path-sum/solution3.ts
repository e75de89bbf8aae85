/**
 * Sweep the rows, keeping the least cost of reaching each cell of the current one.
 *
 * Time O(m · n), space O(n).
 */
export function minPathSum(grid: number[][]): number {
  const cheapest = new Array<number>(grid[0].length).fill(Infinity);
  // The only way into the grid is through its first cell.
  cheapest[0] = 0;
  for (const row of grid) {
    cheapest[0] += row[0];
    for (let col = 1; col < row.length; col++) {
      cheapest[col] = row[col] + Math.min(cheapest[col], cheapest[col - 1]);
    }
  }
  return cheapest[cheapest.length - 1];
}
