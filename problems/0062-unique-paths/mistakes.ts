import { mistakes } from 'interview-kata/spec';

function dividesFactorials(m: number, n: number): number {
  const factorial = (k: number): number => (k === 0 ? 1 : k * factorial(k - 1));
  return factorial(m + n - 2) / (factorial(m - 1) * factorial(n - 1));
}

function truncatesTo32Bits(m: number, n: number): number {
  let paths = 1;
  for (let row = 1; row < m; row++) paths = ((paths * (n - 1 + row)) | 0) / row;
  return paths;
}

function leavesTheStartAtZero(m: number, n: number): number {
  const paths = Array.from({ length: m }, () => new Array<number>(n).fill(0));
  for (let row = 1; row < m; row++) paths[row][0] = 1;
  for (let col = 1; col < n; col++) paths[0][col] = 1;
  for (let row = 1; row < m; row++) {
    for (let col = 1; col < n; col++) paths[row][col] = paths[row - 1][col] + paths[row][col - 1];
  }
  return paths[m - 1][n - 1];
}

export default mistakes([
  {
    flaw: 'divides factorials that are too large for a number to hold exactly',
    verdict: 'wrong-answer',
    solution: dividesFactorials,
  },
  {
    flaw: 'cuts a product down to 32 bits before dividing it',
    verdict: 'wrong-answer',
    solution: truncatesTo32Bits,
  },
  {
    flaw: 'counts no path to the starting cell, and so fails on a grid of one cell',
    verdict: 'wrong-answer',
    solution: leavesTheStartAtZero,
  },
]);
