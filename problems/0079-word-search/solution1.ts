/**
 * From each cell, try to match the word letter by letter, with a list of the cells on the trace so
 * that none is used twice.
 *
 * Time O(m · n · L · 3^L), space O(L), for a word of L letters.
 */
export function exist(board: string[][], word: string): boolean {
  const trace: number[] = [];

  function matchesFrom(row: number, column: number): boolean {
    if (board[row]?.[column] !== word[trace.length]) return false;
    const cell = row * board[0].length + column;
    if (trace.includes(cell)) return false;
    if (trace.length === word.length - 1) return true;

    trace.push(cell);
    const isFound =
      matchesFrom(row - 1, column) ||
      matchesFrom(row + 1, column) ||
      matchesFrom(row, column - 1) ||
      matchesFrom(row, column + 1);
    trace.pop();
    return isFound;
  }

  return board.some((line, row) => line.some((_, column) => matchesFrom(row, column)));
}
