import { mistakes } from 'interview-kata/spec';

function skipsTheLastCandidate(matrix: number[][], target: number): boolean {
  const columns = matrix[0].length;
  let low = 0;
  let high = matrix.length * columns - 1;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const value = matrix[Math.floor(middle / columns)][middle % columns];
    if (value === target) return true;
    if (value < target) low = middle + 1;
    else high = middle - 1;
  }
  return false;
}

function missesTheFirstColumn(matrix: number[][], target: number): boolean {
  const row = matrix.findLast((values) => values[0] < target);
  return row !== undefined && row.includes(target);
}

function runsPastTheLastRow(matrix: number[][], target: number): boolean {
  let row = 0;
  while (matrix[row].at(-1)! < target) row++;
  return matrix[row].includes(target);
}

export default mistakes([
  {
    flaw: 'stops when one cell is left, without looking at it',
    verdict: 'wrong-answer',
    solution: skipsTheLastCandidate,
  },
  {
    flaw: 'picks the last row that starts below the target, and so misses a target that is first in its row',
    verdict: 'wrong-answer',
    solution: missesTheFirstColumn,
  },
  {
    flaw: 'assumes that some row reaches the target, and reads past the last row when none does',
    verdict: 'runtime-error',
    solution: runsPastTheLastRow,
  },
]);
