/**
 * Backtrack, and blank each cell of the board while it is in use. First check that the board has
 * enough of each letter, and start from whichever end of the word is rarer.
 *
 * Time O(m · n · 3^L), space O(L), for a word of L letters.
 */
export function exist(board: string[][], word: string): boolean {
  const supply = new Map<string, number>();
  for (const line of board) {
    for (const letter of line) supply.set(letter, (supply.get(letter) ?? 0) + 1);
  }
  const demand = new Map<string, number>();
  for (const letter of word) demand.set(letter, (demand.get(letter) ?? 0) + 1);
  for (const [letter, count] of demand) if (count > (supply.get(letter) ?? 0)) return false;

  const letters = [...word];
  if (supply.get(word[0])! > supply.get(word[word.length - 1])!) letters.reverse();

  function matchesFrom(row: number, column: number, index: number): boolean {
    if (board[row]?.[column] !== letters[index]) return false;
    if (index === letters.length - 1) return true;

    board[row][column] = '';
    const isFound =
      matchesFrom(row - 1, column, index + 1) ||
      matchesFrom(row + 1, column, index + 1) ||
      matchesFrom(row, column - 1, index + 1) ||
      matchesFrom(row, column + 1, index + 1);
    board[row][column] = letters[index];
    return isFound;
  }

  return board.some((line, row) => line.some((_, column) => matchesFrom(row, column, 0)));
}
