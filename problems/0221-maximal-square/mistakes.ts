import { mistakes } from 'interview-kata/spec';

function returnsTheSide(matrix: string[][]): number {
  const columns = matrix[0].length;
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
  return longest;
}

function skipsTheDiagonal(matrix: string[][]): number {
  const columns = matrix[0].length;
  let above = new Array<number>(columns + 1).fill(0);
  let longest = 0;
  for (const cells of matrix) {
    const sides = new Array<number>(columns + 1).fill(0);
    for (let column = 1; column <= columns; column++) {
      if (cells[column - 1] === '0') continue;
      sides[column] = 1 + Math.min(above[column], sides[column - 1]);
      longest = Math.max(longest, sides[column]);
    }
    above = sides;
  }
  return longest * longest;
}

function zeroIsTruthy(matrix: string[][]): number {
  const columns = matrix[0].length;
  let above = new Array<number>(columns + 1).fill(0);
  let longest = 0;
  for (const cells of matrix) {
    const sides = new Array<number>(columns + 1).fill(0);
    for (let column = 1; column <= columns; column++) {
      if (!cells[column - 1]) continue;
      sides[column] = 1 + Math.min(above[column], sides[column - 1], above[column - 1]);
      longest = Math.max(longest, sides[column]);
    }
    above = sides;
  }
  return longest * longest;
}

export default mistakes([
  {
    flaw: 'returns the side of the square instead of its area',
    verdict: 'wrong-answer',
    solution: returnsTheSide,
  },
  {
    flaw: 'looks above and to the left of a cell, but not at the diagonal',
    verdict: 'wrong-answer',
    solution: skipsTheDiagonal,
  },
  {
    flaw: 'treats the string "0" as a one',
    verdict: 'wrong-answer',
    solution: zeroIsTruthy,
  },
]);
