/**
 * Add the paths from above to the paths from the left, and remember the count for each cell.
 *
 * Time O(m · n), space O(m · n).
 */
export function uniquePathsWithObstacles(obstacleGrid: number[][]): number {
  const memo = obstacleGrid.map((cells) => new Array<number | undefined>(cells.length));

  function paths(row: number, column: number): number {
    if (row < 0 || column < 0 || obstacleGrid[row][column] === 1) return 0;
    if (row === 0 && column === 0) return 1;
    return (memo[row][column] ??= paths(row - 1, column) + paths(row, column - 1));
  }

  return paths(obstacleGrid.length - 1, obstacleGrid[0].length - 1);
}
