import { mistakes } from 'interview-kata/spec';

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function skipsVisitedCells(matrix: number[][]): number {
  const rows = matrix.length;
  const columns = matrix[0].length;
  const memo = matrix.map(() => new Array<number>(columns).fill(0));

  function longestFrom(row: number, column: number): number {
    if (memo[row][column] > 0) return 0;
    let length = 1;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (matrix[r][c] > matrix[row][column]) length = Math.max(length, 1 + longestFrom(r, c));
    }
    memo[row][column] = length;
    return length;
  }

  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      longest = Math.max(longest, longestFrom(row, column));
  }
  return longest;
}

function startsAtTheSmallest(matrix: number[][]): number {
  const rows = matrix.length;
  const columns = matrix[0].length;
  const memo = matrix.map(() => new Array<number>(columns).fill(0));

  function longestFrom(row: number, column: number): number {
    if (memo[row][column] > 0) return memo[row][column];
    let length = 1;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (matrix[r][c] > matrix[row][column]) length = Math.max(length, 1 + longestFrom(r, c));
    }
    memo[row][column] = length;
    return length;
  }

  const smallest = Math.min(...matrix.map((values) => Math.min(...values)));
  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      if (matrix[row][column] === smallest) longest = Math.max(longest, longestFrom(row, column));
  }
  return longest;
}

function countsMoves(matrix: number[][]): number {
  const rows = matrix.length;
  const columns = matrix[0].length;
  const memo = matrix.map(() => new Array<number>(columns).fill(0));

  function longestFrom(row: number, column: number): number {
    if (memo[row][column] > 0) return memo[row][column];
    let length = 1;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (matrix[r][c] > matrix[row][column]) length = Math.max(length, 1 + longestFrom(r, c));
    }
    memo[row][column] = length;
    return length;
  }

  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      longest = Math.max(longest, longestFrom(row, column));
  }
  return longest - 1;
}

function joinsTheKey(matrix: number[][]): number {
  const rows = matrix.length;
  const columns = matrix[0].length;
  const memo: Record<string, number> = {};

  function longestFrom(row: number, column: number): number {
    if (memo[`${row}${column}`] > 0) return memo[`${row}${column}`];
    let length = 1;
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (matrix[r][c] > matrix[row][column]) length = Math.max(length, 1 + longestFrom(r, c));
    }
    memo[`${row}${column}`] = length;
    return length;
  }

  let longest = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      longest = Math.max(longest, longestFrom(row, column));
  }
  return longest;
}

export default mistakes([
  {
    flaw: 'never continues a path through a cell that an earlier search has visited',
    verdict: 'wrong-answer',
    solution: skipsVisitedCells,
  },
  {
    flaw: 'starts paths only at the smallest value',
    verdict: 'wrong-answer',
    solution: startsAtTheSmallest,
  },
  {
    flaw: 'counts the moves of the path instead of its cells',
    verdict: 'wrong-answer',
    solution: countsMoves,
  },
  {
    flaw: 'joins row and column into a memo key with no separator, so (1, 11) and (11, 1) share a result',
    verdict: 'wrong-answer',
    solution: joinsTheKey,
  },
]);
