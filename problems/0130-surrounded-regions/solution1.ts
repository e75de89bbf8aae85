/**
 * Collect each region with BFS, and capture it if none of its cells is on the border.
 *
 * Time O(m · n), space O(m · n).
 */
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function solve(board: string[][]): void {
  const rows = board.length;
  const columns = board[0].length;
  const seen = board.map((cells) => cells.map(() => false));

  function regionOf(startRow: number, startColumn: number): number[][] {
    seen[startRow][startColumn] = true;
    const region = [[startRow, startColumn]];
    for (const [row, column] of region) {
      for (const [down, right] of STEPS) {
        const r = row + down;
        const c = column + right;
        if (board[r]?.[c] !== 'O' || seen[r][c]) continue;
        seen[r][c] = true;
        region.push([r, c]);
      }
    }
    return region;
  }

  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (board[row][column] !== 'O' || seen[row][column]) continue;
      const region = regionOf(row, column);
      const isSurrounded = region.every(
        ([r, c]) => r > 0 && r < rows - 1 && c > 0 && c < columns - 1,
      );
      if (isSurrounded) for (const [r, c] of region) board[r][c] = 'X';
    }
  }
}
