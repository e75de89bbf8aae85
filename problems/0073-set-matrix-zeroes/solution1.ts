/**
 * Note which rows and columns hold a zero, and only then clear them.
 *
 * Time O(m · n), space O(m + n).
 */
export function setZeroes(matrix: number[][]): void {
  const rowHasZero = matrix.map((cells) => cells.includes(0));
  const columnHasZero = matrix[0].map((_, column) => matrix.some((cells) => cells[column] === 0));
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column < matrix[0].length; column++) {
      if (rowHasZero[row] || columnHasZero[column]) matrix[row][column] = 0;
    }
  }
}
