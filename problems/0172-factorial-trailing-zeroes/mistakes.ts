import { mistakes } from 'interview-kata/spec';

function countsOneFiveEach(n: number): number {
  return Math.floor(n / 5);
}

function stopsAt25(n: number): number {
  return Math.floor(n / 5) + Math.floor(n / 25);
}

function missesAnExactPower(n: number): number {
  let fives = 0;
  for (let power = 5; power < n; power *= 5) fives += Math.floor(n / power);
  return fives;
}

function computesTheFactorial(n: number): number {
  let factorial = 1;
  for (let factor = 2; factor <= n; factor++) factorial *= factor;
  let zeros = 0;
  for (; factorial % 10 === 0; factorial /= 10) zeros++;
  return zeros;
}

export default mistakes([
  {
    flaw: 'counts one zero for each multiple of 5, although 25 gives two',
    verdict: 'wrong-answer',
    solution: countsOneFiveEach,
  },
  {
    flaw: 'counts the multiples of 5 and 25, but not those of higher powers of 5',
    verdict: 'wrong-answer',
    solution: stopsAt25,
  },
  {
    flaw: 'counts one zero too few when n is a power of 5',
    verdict: 'wrong-answer',
    solution: missesAnExactPower,
  },
  {
    flaw: 'computes n! as a JavaScript number, which is too large to stay exact',
    verdict: 'wrong-answer',
    solution: computesTheFactorial,
  },
]);
