/**
 * A valid board uses each column once, so go through the orderings of the columns and keep those
 * with no two queens on a diagonal.
 *
 * Time O(n² · n!), space O(n) besides the answer.
 */
export function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const columns = Array.from({ length: n }, (_, column) => column);

  function hasDiagonalAttack(): boolean {
    for (let row = 1; row < n; row++) {
      for (let above = 0; above < row; above++) {
        if (Math.abs(columns[row] - columns[above]) === row - above) return true;
      }
    }
    return false;
  }

  function arrange(row: number): void {
    if (row === n) {
      if (hasDiagonalAttack()) return;
      boards.push(columns.map((column) => '.'.repeat(column) + 'Q' + '.'.repeat(n - column - 1)));
      return;
    }
    for (let other = row; other < n; other++) {
      [columns[row], columns[other]] = [columns[other], columns[row]];
      arrange(row + 1);
      [columns[row], columns[other]] = [columns[other], columns[row]];
    }
  }

  arrange(0);
  return boards;
}
