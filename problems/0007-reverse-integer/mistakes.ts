import { mistakes } from 'interview-kata/spec';

function ignoresTheRange(x: number): number {
  let reversed = 0;
  for (; x !== 0; x = Math.trunc(x / 10)) reversed = reversed * 10 + (x % 10);
  return reversed;
}

function checksOnlyTheTop(x: number): number {
  const reversed = ignoresTheRange(x);
  return reversed > 2 ** 31 - 1 ? 0 : reversed;
}

function wrapsRound(x: number): number {
  return ignoresTheRange(x) | 0;
}

function loopsWhilePositive(x: number): number {
  let reversed = 0;
  for (; x > 0; x = Math.floor(x / 10)) reversed = reversed * 10 + (x % 10);
  return reversed > 2 ** 31 - 1 ? 0 : reversed;
}

function halvesTheTop(x: number): number {
  const reversed = ignoresTheRange(x);
  return reversed < -(2 ** 31) || reversed > 2 ** 30 ? 0 : reversed;
}

export default mistakes([
  {
    flaw: 'returns the reversed number even when it does not fit in 32 bits',
    verdict: 'wrong-answer',
    solution: ignoresTheRange,
  },
  {
    flaw: 'returns 0 above 2^31 - 1, but not below -2^31',
    verdict: 'wrong-answer',
    solution: checksOnlyTheTop,
  },
  {
    flaw: 'cuts a result that is too large down to 32 bits, instead of returning 0',
    verdict: 'wrong-answer',
    solution: wrapsRound,
  },
  {
    flaw: 'returns 0 for every negative number',
    verdict: 'wrong-answer',
    solution: loopsWhilePositive,
  },
  {
    flaw: 'has an upper limit that is too low, and so returns 0 for a large result that fits in 32 bits',
    verdict: 'wrong-answer',
    solution: halvesTheTop,
  },
]);
