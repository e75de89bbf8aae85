/**
 * Climb depth first from each ocean's coast, to neighbours that are at least as high. The answer is
 * the cells that both oceans reach.
 *
 * Time O(m · n), space O(m · n).
 */
export function pacificAtlantic(heights: number[][]): number[][] {
  const rows = heights.length;
  const columns = heights[0].length;
  const pacific = heights.map((line) => line.map(() => false));
  const atlantic = heights.map((line) => line.map(() => false));

  function climb(row: number, column: number, from: number, reached: boolean[][]): void {
    if (row < 0 || row === rows || column < 0 || column === columns) return;
    if (reached[row][column] || heights[row][column] < from) return;
    reached[row][column] = true;
    const height = heights[row][column];
    climb(row - 1, column, height, reached);
    climb(row + 1, column, height, reached);
    climb(row, column - 1, height, reached);
    climb(row, column + 1, height, reached);
  }

  for (let row = 0; row < rows; row++) {
    climb(row, 0, 0, pacific);
    climb(row, columns - 1, 0, atlantic);
  }
  for (let column = 0; column < columns; column++) {
    climb(0, column, 0, pacific);
    climb(rows - 1, column, 0, atlantic);
  }

  const cells: number[][] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (pacific[row][column] && atlantic[row][column]) cells.push([row, column]);
    }
  }
  return cells;
}
