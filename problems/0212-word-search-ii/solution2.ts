/**
 * Walk the board once for all the words, and drop a path as soon as no word begins with it.
 *
 * Time O(L · (T + m · n · 3^L)), space O(L · T), for words of up to L letters and T letters in all.
 */
export function findWords(board: string[][], words: string[]): string[] {
  const prefixes = new Set<string>();
  for (const word of words) {
    for (let end = 1; end <= word.length; end++) prefixes.add(word.slice(0, end));
  }
  const traced = new Set<string>();

  function explore(row: number, column: number, before: string): void {
    const letter = board[row]?.[column];
    if (letter === undefined) return;
    const path = before + letter;
    if (!prefixes.has(path)) return;
    traced.add(path);

    // No word has this character, so the path cannot come back here.
    board[row][column] = '#';
    explore(row - 1, column, path);
    explore(row + 1, column, path);
    explore(row, column - 1, path);
    explore(row, column + 1, path);
    board[row][column] = letter;
  }

  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row].length; column++) explore(row, column, '');
  }
  return words.filter((word) => traced.has(word));
}
