/**
 * Fill the rows from the top, and put a queen only where its column and both diagonals are free.
 *
 * Time O(n · n!), space O(n) besides the answer.
 */
export function solveNQueens(n: number): string[][] {
  const boards: string[][] = [];
  const queens: number[] = [];
  const columnTaken = new Array<boolean>(n).fill(false);
  const diagonalTaken = new Array<boolean>(2 * n).fill(false);
  const antiDiagonalTaken = new Array<boolean>(2 * n).fill(false);

  function fill(row: number): void {
    if (row === n) {
      boards.push(queens.map((column) => '.'.repeat(column) + 'Q' + '.'.repeat(n - column - 1)));
      return;
    }
    for (let column = 0; column < n; column++) {
      const diagonal = row - column + n;
      const antiDiagonal = row + column;
      if (columnTaken[column] || diagonalTaken[diagonal] || antiDiagonalTaken[antiDiagonal]) {
        continue;
      }
      columnTaken[column] = diagonalTaken[diagonal] = antiDiagonalTaken[antiDiagonal] = true;
      queens.push(column);
      fill(row + 1);
      queens.pop();
      columnTaken[column] = diagonalTaken[diagonal] = antiDiagonalTaken[antiDiagonal] = false;
    }
  }

  fill(0);
  return boards;
}
