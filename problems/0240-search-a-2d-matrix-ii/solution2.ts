/**
 * The top right cell is the greatest of its row and the least of its column, so one comparison
 * rules out a whole row or a whole column.
 *
 * Time O(m + n), space O(1).
 */
export function searchMatrix(matrix: number[][], target: number): boolean {
  let row = 0;
  let column = matrix[0].length - 1;
  while (row < matrix.length && column >= 0) {
    const value = matrix[row][column];
    if (value === target) return true;
    if (value < target) row++;
    else column--;
  }
  return false;
}
