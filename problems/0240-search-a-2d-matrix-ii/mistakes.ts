import { mistakes } from 'interview-kata/spec';

function searchesOneRow(matrix: number[][], target: number): boolean {
  const row = matrix.findLast((values) => values[0] <= target);
  return row !== undefined && row.includes(target);
}

function skipsTheFirstColumn(matrix: number[][], target: number): boolean {
  let row = 0;
  let column = matrix[0].length - 1;
  while (row < matrix.length && column > 0) {
    if (matrix[row][column] === target) return true;
    if (matrix[row][column] < target) row++;
    else column--;
  }
  return false;
}

function zeroEndsTheWalk(matrix: number[][], target: number): boolean {
  let row = 0;
  let column = matrix[0].length - 1;
  while (matrix[row]?.[column]) {
    if (matrix[row][column] === target) return true;
    if (matrix[row][column] < target) row++;
    else column--;
  }
  return false;
}

export default mistakes([
  {
    flaw: 'searches only the last row that starts at or below the target, though rows overlap',
    verdict: 'wrong-answer',
    solution: searchesOneRow,
  },
  { flaw: 'stops before the first column', verdict: 'wrong-answer', solution: skipsTheFirstColumn },
  {
    flaw: 'checks whether a cell is truthy, and so mistakes a 0 for the edge of the matrix',
    verdict: 'wrong-answer',
    solution: zeroEndsTheWalk,
  },
]);
