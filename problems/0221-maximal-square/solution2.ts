/**
 * The square that ends at a cell is one larger than the smallest of those that end above it, to its
 * left and diagonally.
 *
 * Time O(m · n), space O(n).
 */
export function maximalSquare(matrix: string[][]): number {
  const columns = matrix[0].length;
  // Index 0 is an empty column to the left of the matrix.
  let above = new Array<number>(columns + 1).fill(0);
  let longest = 0;
  for (const cells of matrix) {
    const sides = new Array<number>(columns + 1).fill(0);
    for (let column = 1; column <= columns; column++) {
      if (cells[column - 1] === '0') continue;
      sides[column] = 1 + Math.min(above[column], sides[column - 1], above[column - 1]);
      longest = Math.max(longest, sides[column]);
    }
    above = sides;
  }
  return longest * longest;
}
