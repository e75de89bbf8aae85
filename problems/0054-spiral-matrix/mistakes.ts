import { mistakes } from 'interview-kata/spec';

/** Reads ring after ring. `turnsBack` says whether to read the bottom and the left side. */
function peel(matrix: number[][], turnsBack: (rowsLeft: number) => boolean): number[] {
  const order: number[] = [];
  let [top, bottom, left, right] = [0, matrix.length - 1, 0, matrix[0].length - 1];
  while (top <= bottom && left <= right) {
    for (let column = left; column <= right; column++) order.push(matrix[top][column]);
    top++;
    for (let row = top; row <= bottom; row++) order.push(matrix[row][right]);
    right--;
    if (!turnsBack(bottom - top + 1)) break;
    for (let column = right; column >= left; column--) order.push(matrix[bottom][column]);
    bottom--;
    for (let row = bottom; row >= top; row--) order.push(matrix[row][left]);
    left++;
  }
  return order;
}

function neverChecksHalfway(matrix: number[][]): number[] {
  return peel(matrix, () => true);
}

function checksOnlyRows(matrix: number[][]): number[] {
  return peel(matrix, (rowsLeft) => rowsLeft > 0);
}

function zeroMeansVisited(matrix: number[][]): number[] {
  const order: number[] = [];
  let [row, column, rowStep, columnStep] = [0, 0, 0, 1];
  do {
    order.push(matrix[row][column]);
    matrix[row][column] = 0;
    if (!matrix[row + rowStep]?.[column + columnStep])
      [rowStep, columnStep] = [columnStep, -rowStep];
    row += rowStep;
    column += columnStep;
  } while (matrix[row]?.[column]);
  return order;
}

export default mistakes([
  {
    flaw: 'always reads all four sides, and so goes back over a last single row or column',
    verdict: 'wrong-answer',
    solution: neverChecksHalfway,
  },
  {
    flaw: 'guards against a last single row, but goes back over a last single column',
    verdict: 'wrong-answer',
    solution: checksOnlyRows,
  },
  {
    flaw: 'treats a cell that holds 0 as already visited',
    verdict: 'wrong-answer',
    solution: zeroMeansVisited,
  },
]);
