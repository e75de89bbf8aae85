import { mistakes } from 'interview-kata/spec';

function usesANumber(digits: number[]): number[] {
  const sum = Number(digits.join('')) + 1;
  return [...BigInt(sum).toString()].map(Number);
}

function splitsTheTen(digits: number[]): number[] {
  const last = digits.pop()! + 1;
  return last === 10 ? [...digits, 1, 0] : [...digits, last];
}

function neverGrows(digits: number[]): number[] {
  for (let i = digits.length - 1; i >= 0; i--) {
    digits[i] = (digits[i] + 1) % 10;
    if (digits[i] !== 0) break;
  }
  return digits;
}

function stopsBeforeTheFirstDigit(digits: number[]): number[] {
  for (let i = digits.length - 1; i > 0; i--) {
    if (digits[i] < 9) {
      digits[i]++;
      return digits;
    }
    digits[i] = 0;
  }
  return [1, 0, ...digits.slice(1)];
}

export default mistakes([
  {
    flaw: 'turns the digits into a JavaScript number, which loses precision past 2^53',
    verdict: 'wrong-answer',
    solution: usesANumber,
  },
  {
    flaw: 'replaces a final 9 with 1 and 0, instead of carrying into the digit before it',
    verdict: 'wrong-answer',
    solution: splitsTheTen,
  },
  {
    flaw: 'drops the last carry when every digit is 9',
    verdict: 'wrong-answer',
    solution: neverGrows,
  },
  {
    flaw: 'treats the first digit as a 9 whenever the carry reaches it',
    verdict: 'wrong-answer',
    solution: stopsBeforeTheFirstDigit,
  },
]);
