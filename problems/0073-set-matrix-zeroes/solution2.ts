/**
 * Store the flags in the matrix: a zero in the first cell of a row or column means "clear it".
 *
 * Time O(m · n), space O(1).
 */
export function setZeroes(matrix: number[][]): void {
  // Read these first, because the flags will overwrite the first row and column.
  const firstRowHasZero = matrix[0].includes(0);
  const firstColumnHasZero = matrix.some((cells) => cells[0] === 0);

  for (let row = 1; row < matrix.length; row++) {
    for (let column = 1; column < matrix[0].length; column++) {
      if (matrix[row][column] !== 0) continue;
      matrix[row][0] = 0;
      matrix[0][column] = 0;
    }
  }
  for (let row = 1; row < matrix.length; row++) {
    for (let column = 1; column < matrix[0].length; column++) {
      if (matrix[row][0] === 0 || matrix[0][column] === 0) matrix[row][column] = 0;
    }
  }

  if (firstRowHasZero) matrix[0].fill(0);
  if (firstColumnHasZero) for (const cells of matrix) cells[0] = 0;
}
