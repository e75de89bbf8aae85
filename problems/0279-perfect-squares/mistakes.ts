import { mistakes } from 'interview-kata/spec';

function largestSquareFirst(n: number): number {
  let terms = 0;
  for (; n > 0; terms++) n -= Math.floor(Math.sqrt(n)) ** 2;
  return terms;
}

function stopsShortOfTheTotal(n: number): number {
  const fewest = Array.from({ length: n + 1 }, (_, total) => total);
  for (let total = 1; total <= n; total++) {
    for (let root = 1; root * root < total; root++) {
      fewest[total] = Math.min(fewest[total], fewest[total - root * root] + 1);
    }
  }
  return fewest[n];
}

function keepsFactorsOfFour(n: number): number {
  if (Number.isInteger(Math.sqrt(n))) return 1;
  for (let root = 1; root * root < n; root++) {
    if (Number.isInteger(Math.sqrt(n - root * root))) return 2;
  }
  return n % 8 === 7 ? 4 : 3;
}

export default mistakes([
  {
    flaw: 'always takes the largest square that fits',
    verdict: 'wrong-answer',
    solution: largestSquareFirst,
  },
  {
    flaw: 'tries only squares below the total, never one that equals it',
    verdict: 'wrong-answer',
    solution: stopsShortOfTheTotal,
  },
  {
    flaw: 'tests for the form 8b + 7 without first dividing out the factors of 4',
    verdict: 'wrong-answer',
    solution: keepsFactorsOfFour,
  },
]);
