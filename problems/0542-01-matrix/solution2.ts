/**
 * Carry distances down and right in one pass, and then up and left in a second.
 *
 * Time O(m · n), space O(1) besides the answer.
 */
export function updateMatrix(mat: number[][]): number[][] {
  const distances = mat.map((cells) => cells.map((cell) => (cell === 0 ? 0 : Infinity)));
  const at = (row: number, column: number): number => distances[row]?.[column] ?? Infinity;

  for (let row = 0; row < mat.length; row++) {
    for (let column = 0; column < mat[0].length; column++) {
      const nearest = Math.min(at(row - 1, column), at(row, column - 1));
      distances[row][column] = Math.min(distances[row][column], nearest + 1);
    }
  }
  for (let row = mat.length - 1; row >= 0; row--) {
    for (let column = mat[0].length - 1; column >= 0; column--) {
      const nearest = Math.min(at(row + 1, column), at(row, column + 1));
      distances[row][column] = Math.min(distances[row][column], nearest + 1);
    }
  }
  return distances;
}
