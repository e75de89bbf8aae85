import { mistakes } from 'interview-kata/spec';

function carriesOnce(a: number, b: number): number {
  return a ^ b ^ ((a & b) << 1);
}

function loopsWhilePositive(a: number, b: number): number {
  while (b > 0) [a, b] = [a ^ b, (a & b) << 1];
  return a;
}

function returnsUnsigned(a: number, b: number): number {
  while (b !== 0) [a, b] = [a ^ b, (a & b) << 1];
  return a >>> 0;
}

function carriesFromNewSum(a: number, b: number): number {
  while (b !== 0) {
    a ^= b;
    b = (a & b) << 1;
  }
  return a;
}

export default mistakes([
  {
    flaw: 'adds the carries only once, though they can cause new carries',
    verdict: 'wrong-answer',
    solution: carriesOnce,
  },
  {
    flaw: 'loops only while b is positive, and so stops at a negative operand or carry',
    verdict: 'wrong-answer',
    solution: loopsWhilePositive,
  },
  {
    flaw: 'reads the 32 bits as unsigned, which turns a negative sum into a huge number',
    verdict: 'wrong-answer',
    solution: returnsUnsigned,
  },
  {
    flaw: 'overwrites a with the XOR before it works out the carries',
    verdict: 'wrong-answer',
    solution: carriesFromNewSum,
  },
]);
