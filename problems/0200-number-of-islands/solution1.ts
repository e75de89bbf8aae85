/**
 * Scan the grid. Each land cell that remains starts a new island: count it, and sink the whole
 * island (turn it into water) with recursive DFS.
 *
 * Time O(m · n), space O(m · n) for the recursion.
 */
export function numIslands(grid: string[][]): number {
  function sink(row: number, column: number): void {
    if (grid[row]?.[column] !== '1') return;
    grid[row][column] = '0';
    sink(row - 1, column);
    sink(row + 1, column);
    sink(row, column - 1);
    sink(row, column + 1);
  }

  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      if (grid[row][column] !== '1') continue;
      islands++;
      sink(row, column);
    }
  }
  return islands;
}
