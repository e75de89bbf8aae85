import { mistakes } from 'interview-kata/spec';

function ignoresLeadingZeros(n: number): number {
  let reversed = 0;
  for (; n > 0; n >>>= 1) reversed = (reversed << 1) | (n & 1);
  return reversed;
}

function shiftsOnceTooOften(n: number): number {
  let reversed = 0;
  for (let bit = 0; bit < 32; bit++) {
    reversed = (reversed | (n & 1)) << 1;
    n >>>= 1;
  }
  return reversed >>> 0;
}

function usesSignedShifts(n: number): number {
  n = (n >> 16) | (n << 16);
  n = ((n & 0xff00ff00) >> 8) | ((n & 0x00ff00ff) << 8);
  n = ((n & 0xf0f0f0f0) >> 4) | ((n & 0x0f0f0f0f) << 4);
  n = ((n & 0xcccccccc) >> 2) | ((n & 0x33333333) << 2);
  n = ((n & 0xaaaaaaaa) >> 1) | ((n & 0x55555555) << 1);
  return n >>> 0;
}

function miscountsDigits(n: number): number {
  const digits = Math.ceil(Math.log2(n));
  let reversed = 0;
  for (let bit = 0; bit < digits; bit++) reversed |= ((n >>> bit) & 1) << (31 - bit);
  return reversed;
}

export default mistakes([
  {
    flaw: 'reverses only up to the highest 1, and not all 32 bits',
    verdict: 'wrong-answer',
    solution: ignoresLeadingZeros,
  },
  {
    flaw: 'shifts the result after adding each bit, and so shifts once too often',
    verdict: 'wrong-answer',
    solution: shiftsOnceTooOften,
  },
  {
    flaw: 'swaps blocks with >> in place of >>>, which copies the sign bit',
    verdict: 'wrong-answer',
    solution: usesSignedShifts,
  },
  {
    flaw: 'takes ceil(log2(n)) as the number of binary digits, which is one short for a power of two',
    verdict: 'wrong-answer',
    solution: miscountsDigits,
  },
]);
