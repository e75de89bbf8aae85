/**
 * Search the board for each word on its own, by backtracking.
 *
 * Time O(W · m · n · 3^L), space O(L) besides the answer, for W words of up to L letters.
 */
export function findWords(board: string[][], words: string[]): string[] {
  function traces(word: string, index: number, row: number, column: number): boolean {
    if (board[row]?.[column] !== word[index]) return false;
    if (index === word.length - 1) return true;
    board[row][column] = '#';
    const isFound =
      traces(word, index + 1, row - 1, column) ||
      traces(word, index + 1, row + 1, column) ||
      traces(word, index + 1, row, column - 1) ||
      traces(word, index + 1, row, column + 1);
    board[row][column] = word[index];
    return isFound;
  }

  return words.filter((word) =>
    board.some((cells, row) => cells.some((_, column) => traces(word, 0, row, column))),
  );
}
