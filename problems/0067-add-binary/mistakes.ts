import { mistakes } from 'interview-kata/spec';

function usesNumbers(a: string, b: string): string {
  return (parseInt(a, 2) + parseInt(b, 2)).toString(2);
}

function dropsTheLastCarry(a: string, b: string): string {
  let sum = '';
  let carry = 0;
  for (let i = a.length - 1, j = b.length - 1; i >= 0 || j >= 0; i--, j--) {
    const total = Number(a[i] ?? 0) + Number(b[j] ?? 0) + carry;
    sum = (total % 2) + sum;
    carry = total >> 1;
  }
  return sum;
}

function treatsThreeAsTwo(a: string, b: string): string {
  let sum = '';
  let carry = 0;
  for (let i = a.length - 1, j = b.length - 1; i >= 0 || j >= 0 || carry > 0; i--, j--) {
    const total = Number(a[i] ?? 0) + Number(b[j] ?? 0) + carry;
    sum = (total > 1 ? 0 : total) + sum;
    carry = total > 1 ? 1 : 0;
  }
  return sum;
}

function assumesAIsLonger(a: string, b: string): string {
  let sum = '';
  let carry = 0;
  for (let i = a.length - 1, j = b.length - 1; i >= 0; i--, j--) {
    const total = Number(a[i]) + Number(b[j] ?? 0) + carry;
    sum = (total % 2) + sum;
    carry = total >> 1;
  }
  return carry > 0 ? '1' + sum : sum;
}

export default mistakes([
  {
    flaw: 'computes with JavaScript numbers, which lose precision past 2^53',
    verdict: 'wrong-answer',
    solution: usesNumbers,
  },
  {
    flaw: 'loses the carry out of the leftmost column',
    verdict: 'wrong-answer',
    solution: dropsTheLastCarry,
  },
  {
    flaw: 'writes 0 instead of 1 where two ones meet a carry',
    verdict: 'wrong-answer',
    solution: treatsThreeAsTwo,
  },
  {
    flaw: 'stops when the first string runs out, even if the second has more bits',
    verdict: 'wrong-answer',
    solution: assumesAIsLonger,
  },
]);
