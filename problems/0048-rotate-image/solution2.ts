/**
 * A quarter turn is two reflections: across the main diagonal, then from left to right.
 *
 * Time O(n²), space O(1).
 */
export function rotate(matrix: number[][]): void {
  for (let row = 0; row < matrix.length; row++) {
    // Only above the diagonal, or each pair would be swapped back.
    for (let column = row + 1; column < matrix.length; column++) {
      [matrix[row][column], matrix[column][row]] = [matrix[column][row], matrix[row][column]];
    }
  }
  for (const row of matrix) row.reverse();
}
