import { mistakes } from 'interview-kata/spec';

function removesFirstZerosOnly(n: number): number {
  return n.toString(2).replace(/0+/, '').length;
}

function comparesMaskedBitWithOne(n: number): number {
  let ones = 0;
  for (let bit = 0; bit < 32; bit++) {
    if ((n & (1 << bit)) === 1) ones++;
  }
  return ones;
}

function halvesWithoutRounding(n: number): number {
  let ones = 0;
  for (; n >= 1; n /= 2) {
    if (n % 2 === 1) ones++;
  }
  return ones;
}

function stopsAtOne(n: number): number {
  let ones = 0;
  for (; n > 1; n >>>= 1) ones += n & 1;
  return ones;
}

export default mistakes([
  {
    flaw: 'removes only the first run of zeros from the binary string, because the g flag is missing',
    verdict: 'wrong-answer',
    solution: removesFirstZerosOnly,
  },
  {
    flaw: 'compares n & mask with 1, which holds only for the lowest bit',
    verdict: 'wrong-answer',
    solution: comparesMaskedBitWithOne,
  },
  {
    flaw: 'halves n with / and keeps the fraction, so it finds no 1 after the lowest',
    verdict: 'wrong-answer',
    solution: halvesWithoutRounding,
  },
  {
    flaw: 'stops when n is down to 1, and so misses the highest bit',
    verdict: 'wrong-answer',
    solution: stopsAtOne,
  },
]);
