import { mistakes } from 'interview-kata/spec';

function powersOfEleven(numRows: number): number[][] {
  return Array.from({ length: numRows }, (_, r) => [...String(11n ** BigInt(r))].map(Number));
}

function sharesOneRow(numRows: number): number[][] {
  const triangle = new Array<number[]>(numRows).fill([]);
  for (let r = 0; r < numRows; r++) {
    for (let k = 0; k <= r; k++) {
      triangle[r][k] = k === 0 || k === r ? 1 : triangle[r - 1][k - 1] + triangle[r - 1][k];
    }
  }
  return triangle;
}

function dividesFactorials(numRows: number): number[][] {
  const factorial = (n: number): number => (n === 0 ? 1 : n * factorial(n - 1));
  return Array.from({ length: numRows }, (_, r) =>
    Array.from({ length: r + 1 }, (_, k) => factorial(r) / (factorial(k) * factorial(r - k))),
  );
}

export default mistakes([
  {
    flaw: 'reads each row from the digits of a power of 11, which fails once an entry reaches 10',
    verdict: 'wrong-answer',
    solution: powersOfEleven,
  },
  {
    flaw: 'makes the rows with fill([]), so that they are all one array',
    verdict: 'wrong-answer',
    solution: sharesOneRow,
  },
  {
    flaw: 'divides factorials that are so large that JavaScript numbers lose precision',
    verdict: 'wrong-answer',
    solution: dividesFactorials,
  },
]);
