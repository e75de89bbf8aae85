/**
 * Walk the spiral, and turn right at an edge or a visited cell.
 *
 * Time O(m · n), space O(m · n).
 */
export function spiralOrder(matrix: number[][]): number[] {
  const unvisited = matrix.map((cells) => cells.map(() => true));
  const order: number[] = [];
  let [row, column] = [0, 0];
  let [rowStep, columnStep] = [0, 1];
  while (order.length < matrix.length * matrix[0].length) {
    order.push(matrix[row][column]);
    unvisited[row][column] = false;
    if (!unvisited[row + rowStep]?.[column + columnStep]) {
      [rowStep, columnStep] = [columnStep, -rowStep];
    }
    row += rowStep;
    column += columnStep;
  }
  return order;
}
