/**
 * Collect each of the 27 rows, columns and boxes, and check it for a repeated digit.
 *
 * Time O(n²), space O(n), for a board of side n. Here n is always 9.
 */
export function isValidSudoku(board: string[][]): boolean {
  for (let index = 0; index < 9; index++) {
    const column = board.map((row) => row[index]);
    const top = 3 * Math.floor(index / 3);
    const left = 3 * (index % 3);
    const box = board.slice(top, top + 3).flatMap((row) => row.slice(left, left + 3));
    if (hasRepeat(board[index]) || hasRepeat(column) || hasRepeat(box)) return false;
  }
  return true;
}

function hasRepeat(cells: string[]): boolean {
  const digits = cells.filter((cell) => cell !== '.');
  return new Set(digits).size < digits.length;
}
