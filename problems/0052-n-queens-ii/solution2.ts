/**
 * Give every column and diagonal a flag, so that testing a square takes three lookups.
 *
 * Time O(n · n!), space O(n).
 */
export function totalNQueens(n: number): number {
  const colTaken = new Array<boolean>(n).fill(false);
  const diagonalTaken = new Array<boolean>(2 * n).fill(false);
  const antiDiagonalTaken = new Array<boolean>(2 * n).fill(false);

  function countFrom(row: number): number {
    if (row === n) return 1;
    let count = 0;
    for (let col = 0; col < n; col++) {
      // Adding n keeps the index from going negative.
      const diagonal = row - col + n;
      const antiDiagonal = row + col;
      if (colTaken[col] || diagonalTaken[diagonal] || antiDiagonalTaken[antiDiagonal]) continue;

      colTaken[col] = diagonalTaken[diagonal] = antiDiagonalTaken[antiDiagonal] = true;
      count += countFrom(row + 1);
      colTaken[col] = diagonalTaken[diagonal] = antiDiagonalTaken[antiDiagonal] = false;
    }
    return count;
  }

  return countFrom(0);
}
