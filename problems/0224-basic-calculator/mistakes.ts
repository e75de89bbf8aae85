import { mistakes } from 'interview-kata/spec';

function ignoresBrackets(s: string): number {
  const terms = s.replace(/[() ]/g, '').match(/[-+]?\d+/g)!;
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

function keepsOneDigit(s: string): number {
  const stack: { sum: number; sign: number }[] = [];
  let sum = 0;
  let sign = 1;
  let number = 0;
  for (const char of s) {
    if (char >= '0' && char <= '9') {
      number = Number(char);
      continue;
    }
    sum += sign * number;
    number = 0;
    if (char === '+') sign = 1;
    else if (char === '-') sign = -1;
    else if (char === '(') {
      stack.push({ sum, sign });
      sum = 0;
      sign = 1;
    } else if (char === ')') {
      const outer = stack.pop()!;
      sum = outer.sum + outer.sign * sum;
    }
  }
  return sum + sign * number;
}

function dropsTheLastNumber(s: string): number {
  const stack: { sum: number; sign: number }[] = [];
  let sum = 0;
  let sign = 1;
  let number = 0;
  for (const char of s) {
    if (char >= '0' && char <= '9') {
      number = number * 10 + Number(char);
      continue;
    }
    sum += sign * number;
    number = 0;
    if (char === '+') sign = 1;
    else if (char === '-') sign = -1;
    else if (char === '(') {
      stack.push({ sum, sign });
      sum = 0;
      sign = 1;
    } else if (char === ')') {
      const outer = stack.pop()!;
      sum = outer.sum + outer.sign * sum;
    }
  }
  return sum;
}

function carriesTheSignInside(s: string): number {
  const stack: { sum: number; sign: number }[] = [];
  let sum = 0;
  let sign = 1;
  let number = 0;
  for (const char of s) {
    if (char >= '0' && char <= '9') {
      number = number * 10 + Number(char);
      continue;
    }
    sum += sign * number;
    number = 0;
    if (char === '+') sign = 1;
    else if (char === '-') sign = -1;
    else if (char === '(') {
      stack.push({ sum, sign });
      sum = 0;
    } else if (char === ')') {
      const outer = stack.pop()!;
      sum = outer.sum + outer.sign * sum;
    }
  }
  return sum + sign * number;
}

export default mistakes([
  {
    flaw: 'ignores the brackets, so a minus before one applies to its first number at most',
    verdict: 'wrong-answer',
    solution: ignoresBrackets,
  },
  {
    flaw: 'keeps only the last digit of each number',
    verdict: 'wrong-answer',
    solution: keepsOneDigit,
  },
  {
    flaw: 'forgets a number at the very end of the string',
    verdict: 'wrong-answer',
    solution: dropsTheLastNumber,
  },
  {
    flaw: 'applies the sign before a bracket to its first term a second time',
    verdict: 'wrong-answer',
    solution: carriesTheSignInside,
  },
]);
