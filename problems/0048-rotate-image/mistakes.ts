import { mistakes } from 'interview-kata/spec';

function reassignsParameter(matrix: number[][]): number[][] {
  matrix = matrix.map((_, column) => matrix.map((row) => row[column]).reverse());
  return matrix;
}

function transposesTwice(matrix: number[][]): void {
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column < matrix.length; column++) {
      [matrix[row][column], matrix[column][row]] = [matrix[column][row], matrix[row][column]];
    }
  }
  for (const row of matrix) row.reverse();
}

function turnsAnticlockwise(matrix: number[][]): void {
  for (let row = 0; row < matrix.length; row++) {
    for (let column = row + 1; column < matrix.length; column++) {
      [matrix[row][column], matrix[column][row]] = [matrix[column][row], matrix[row][column]];
    }
  }
  matrix.reverse();
}

function packsTwoValuesInACell(matrix: number[][]): void {
  const base = 2001;
  const last = matrix.length - 1;
  for (let row = 0; row <= last; row++) {
    for (let column = 0; column <= last; column++) {
      matrix[column][last - row] += (matrix[row][column] % base) * base;
    }
  }
  for (const row of matrix) {
    for (let column = 0; column <= last; column++) row[column] = Math.floor(row[column] / base);
  }
}

export default mistakes([
  {
    flaw: "leaves the caller's matrix as it was, as when every pair is swapped twice, or a rotated copy is returned or assigned to the parameter",
    verdict: 'wrong-answer',
    solution: reassignsParameter,
  },
  {
    flaw: 'only reverses each row, as when the transpose is missing or swaps each pair twice',
    verdict: 'wrong-answer',
    solution: transposesTwice,
  },
  { flaw: 'turns the image anticlockwise', verdict: 'wrong-answer', solution: turnsAnticlockwise },
  {
    flaw: 'packs the old and the new value into one cell with % and /, which fails on negative values',
    verdict: 'wrong-answer',
    solution: packsTwoValuesInACell,
  },
]);
