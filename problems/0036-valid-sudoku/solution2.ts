/**
 * Visit each cell once, with a hash set of the digits seen in each row, column and box.
 *
 * Time O(n²), space O(n²), for a board of side n. Here n is always 9.
 */
export function isValidSudoku(board: string[][]): boolean {
  const nineSets = (): Set<string>[] => Array.from({ length: 9 }, () => new Set<string>());
  const rows = nineSets();
  const columns = nineSets();
  const boxes = nineSets();

  for (let row = 0; row < 9; row++) {
    for (let column = 0; column < 9; column++) {
      const digit = board[row][column];
      if (digit === '.') continue;
      const box = 3 * Math.floor(row / 3) + Math.floor(column / 3);
      for (const seen of [rows[row], columns[column], boxes[box]]) {
        if (seen.has(digit)) return false;
        seen.add(digit);
      }
    }
  }
  return true;
}
