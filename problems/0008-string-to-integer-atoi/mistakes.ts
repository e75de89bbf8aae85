import { mistakes } from 'interview-kata/spec';

function clamp(value: number): number {
  return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value || 0));
}

function readsPastSpaces(s: string): number {
  return clamp(parseInt(s.replaceAll(' ', ''), 10));
}

function readsAFloat(s: string): number {
  return clamp(Math.trunc(parseFloat(s)));
}

function wrapsRound(s: string): number {
  return parseInt(s, 10) | 0;
}

function clampsBeforeTheSign(s: string): number {
  const value = parseInt(s, 10);
  return Math.sign(value) * Math.min(Math.abs(value), 2 ** 31 - 1) || 0;
}

export default mistakes([
  {
    flaw: 'skips every space, and not only those at the start',
    verdict: 'wrong-answer',
    solution: readsPastSpaces,
  },
  {
    flaw: 'reads a floating-point number, so it takes "1e5" as 100000',
    verdict: 'wrong-answer',
    solution: readsAFloat,
  },
  {
    flaw: 'lets the number wrap round at 32 bits, instead of stopping at the limit',
    verdict: 'wrong-answer',
    solution: wrapsRound,
  },
  {
    flaw: 'uses the same limit for both signs, and so never returns -2147483648',
    verdict: 'wrong-answer',
    solution: clampsBeforeTheSign,
  },
]);
