/**
 * Count the paths to each cell, row by row, and keep only the latest row.
 *
 * Time O(m · n), space O(n).
 */
export function uniquePathsWithObstacles(obstacleGrid: number[][]): number {
  const columns = obstacleGrid[0].length;
  const paths = new Array<number>(columns).fill(0);
  paths[0] = 1;
  for (const cells of obstacleGrid) {
    for (let column = 0; column < columns; column++) {
      if (cells[column] === 1) paths[column] = 0;
      else if (column > 0) paths[column] += paths[column - 1];
    }
  }
  return paths[columns - 1];
}
