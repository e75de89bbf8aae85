import { mistakes } from 'interview-kata/spec';

/** The product in m + n digits, with its leading zeros. */
function paddedProduct(num1: string, num2: string): string {
  const digits = new Array<number>(num1.length + num2.length).fill(0);
  for (let i = num1.length - 1; i >= 0; i--) {
    for (let j = num2.length - 1; j >= 0; j--) {
      const total = digits[i + j + 1] + Number(num1[i]) * Number(num2[j]);
      digits[i + j + 1] = total % 10;
      digits[i + j] += Math.floor(total / 10);
    }
  }
  return digits.join('');
}

function usesNumbers(num1: string, num2: string): string {
  return String(Number(num1) * Number(num2));
}

function stripsEveryZero(num1: string, num2: string): string {
  return paddedProduct(num1, num2).replace(/^0+/, '');
}

function stripsOneZero(num1: string, num2: string): string {
  return paddedProduct(num1, num2).replace(/^0/, '');
}

function dropsTheLastCarry(num1: string, num2: string): string {
  if (num1 === '0' || num2 === '0') return '0';
  return paddedProduct(num1, num2).slice(1);
}

function returnsANumber(num1: string, num2: string): number {
  return Number(num1) * Number(num2);
}

export default mistakes([
  {
    flaw: 'computes with JavaScript numbers, which lose precision past 2^53',
    verdict: 'wrong-answer',
    solution: usesNumbers,
  },
  {
    flaw: 'returns an empty string when the product is 0',
    verdict: 'wrong-answer',
    solution: stripsEveryZero,
  },
  {
    flaw: 'returns several zeros when it multiplies a longer number by 0',
    verdict: 'wrong-answer',
    solution: stripsOneZero,
  },
  {
    flaw: 'loses the last carry, which is the first digit of the product',
    verdict: 'wrong-answer',
    solution: dropsTheLastCarry,
  },
  {
    flaw: 'returns the product as a number, which loses precision past 2^53, instead of as a string',
    verdict: 'wrong-answer',
    solution: returnsANumber,
  },
]);
