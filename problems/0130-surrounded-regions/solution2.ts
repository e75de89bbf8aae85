/**
 * Mark every "O" that is joined to the border as safe, and capture the rest.
 *
 * Time O(m · n), space O(m · n).
 */
export function solve(board: string[][]): void {
  const rows = board.length;
  const columns = board[0].length;

  function markSafe(row: number, column: number): void {
    if (board[row]?.[column] !== 'O') return;
    board[row][column] = 'S';
    markSafe(row - 1, column);
    markSafe(row + 1, column);
    markSafe(row, column - 1);
    markSafe(row, column + 1);
  }

  for (let row = 0; row < rows; row++) {
    markSafe(row, 0);
    markSafe(row, columns - 1);
  }
  for (let column = 0; column < columns; column++) {
    markSafe(0, column);
    markSafe(rows - 1, column);
  }
  for (const cells of board) {
    for (let column = 0; column < columns; column++)
      cells[column] = cells[column] === 'S' ? 'O' : 'X';
  }
}
