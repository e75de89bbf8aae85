import { mistakes } from 'interview-kata/spec';

function halvesWithASignedShift(x: number, n: number): number {
  let base = n < 0 ? 1 / x : x;
  let result = 1;
  for (let exponent = Math.abs(n); exponent > 0; exponent >>= 1) {
    if (exponent & 1) result *= base;
    base *= base;
  }
  return result;
}

function ignoresTheSignOfN(x: number, n: number): number {
  if (n === 0) return 1;
  const half = ignoresTheSignOfN(x, Math.trunc(n / 2));
  return n % 2 === 0 ? half * half : half * half * x;
}

function skipsNegativeExponents(x: number, n: number): number {
  let result = 1;
  for (; n > 0; n = Math.floor(n / 2)) {
    if (n % 2 === 1) result *= x;
    x *= x;
  }
  return result;
}

function halvesWithoutRounding(x: number, n: number): number {
  let base = n < 0 ? 1 / x : x;
  let result = 1;
  for (let exponent = Math.abs(n); exponent > 0; exponent /= 2) {
    if (exponent % 2 === 1) result *= base;
    base *= base;
  }
  return result;
}

function oneCallPerFactor(x: number, n: number): number {
  if (n < 0) return 1 / oneCallPerFactor(x, -n);
  return n === 0 ? 1 : x * oneCallPerFactor(x, n - 1);
}

export default mistakes([
  {
    flaw: 'fails at n = -2^31, as happens when >> halves an exponent of 2^31',
    verdict: 'wrong-answer',
    solution: halvesWithASignedShift,
  },
  {
    flaw: 'treats a negative exponent as a positive one',
    verdict: 'wrong-answer',
    solution: ignoresTheSignOfN,
  },
  {
    flaw: 'returns 1 for every negative exponent',
    verdict: 'wrong-answer',
    solution: skipsNegativeExponents,
  },
  {
    flaw: 'uses only the lowest 1 bit of the exponent, as happens when it is halved without rounding down',
    verdict: 'wrong-answer',
    solution: halvesWithoutRounding,
  },
  {
    flaw: 'recurses so deeply for a large exponent that it overflows the stack',
    verdict: 'runtime-error',
    solution: oneCallPerFactor,
  },
]);
