/**
 * Work backwards: climb from each ocean's coast to find every cell that drains into it, and keep
 * the cells that both climbs reach.
 *
 * Time O(m · n), space O(m · n).
 */
export function pacificAtlantic(heights: number[][]): number[][] {
  const rows = heights.length;
  const columns = heights[0].length;

  function drainsTo(coastRow: number, coastColumn: number): boolean[][] {
    const reached = heights.map((line) => line.map(() => false));
    const queue: number[][] = [];
    function climb(row: number, column: number, from: number): void {
      if (row < 0 || row === rows || column < 0 || column === columns) return;
      if (reached[row][column] || heights[row][column] < from) return;
      reached[row][column] = true;
      queue.push([row, column]);
    }

    for (let row = 0; row < rows; row++) climb(row, coastColumn, 0);
    for (let column = 0; column < columns; column++) climb(coastRow, column, 0);
    for (const [row, column] of queue) {
      const height = heights[row][column];
      climb(row - 1, column, height);
      climb(row + 1, column, height);
      climb(row, column - 1, height);
      climb(row, column + 1, height);
    }
    return reached;
  }

  const pacific = drainsTo(0, 0);
  const atlantic = drainsTo(rows - 1, columns - 1);
  const cells: number[][] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (pacific[row][column] && atlantic[row][column]) cells.push([row, column]);
    }
  }
  return cells;
}
