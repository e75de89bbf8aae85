/**
 * Place one queen in each row, and test every new square against the list of queens above it.
 *
 * Time O(n² · n!), space O(n).
 */
export function totalNQueens(n: number): number {
  const queenCols: number[] = [];

  function isOnQueensDiagonal(row: number, col: number): boolean {
    return queenCols.some((queenCol, queenRow) => row - queenRow === Math.abs(col - queenCol));
  }

  function countFrom(row: number): number {
    if (row === n) return 1;
    let count = 0;
    for (let col = 0; col < n; col++) {
      if (queenCols.includes(col) || isOnQueensDiagonal(row, col)) continue;
      queenCols.push(col);
      count += countFrom(row + 1);
      queenCols.pop();
    }
    return count;
  }

  return countFrom(0);
}
