import { mistakes } from 'interview-kata/spec';

function greedy(triangle: number[][]): number {
  let i = 0;
  let sum = 0;
  for (const row of triangle) {
    if (i + 1 < row.length && row[i + 1] < row[i]) i++;
    sum += row[i];
  }
  return sum;
}

function addsRowMinimums(triangle: number[][]): number {
  return triangle.reduce((sum, row) => sum + Math.min(...row), 0);
}

function losesZeroSums(triangle: number[][]): number {
  let best = triangle[0];
  for (const row of triangle.slice(1)) {
    best = row.map((value, i) => value + Math.min(best[i - 1] || Infinity, best[i] || Infinity));
  }
  return Math.min(...best);
}

export default mistakes([
  {
    flaw: 'always moves to the smaller of the next two numbers',
    verdict: 'wrong-answer',
    solution: greedy,
  },
  {
    flaw: 'adds the smallest number of each row, even where no path joins them',
    verdict: 'wrong-answer',
    solution: addsRowMinimums,
  },
  {
    flaw: 'treats a path sum of 0 as a cell that does not exist',
    verdict: 'wrong-answer',
    solution: losesZeroSums,
  },
]);
