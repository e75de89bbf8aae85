import { mistakes } from 'interview-kata/spec';

function roundsDown(tokens: string[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (!['+', '-', '*', '/'].includes(token)) {
      stack.push(Number(token));
      continue;
    }
    const right = stack.pop()!;
    const left = stack.pop()!;
    if (token === '+') stack.push(left + right);
    else if (token === '-') stack.push(left - right);
    else if (token === '*') stack.push(left * right);
    else stack.push(Math.floor(left / right));
  }
  return stack[0];
}

function subtractsBackwards(tokens: string[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (!['+', '-', '*', '/'].includes(token)) {
      stack.push(Number(token));
      continue;
    }
    const right = stack.pop()!;
    const left = stack.pop()!;
    if (token === '+') stack.push(left + right);
    else if (token === '-') stack.push(right - left);
    else if (token === '*') stack.push(left * right);
    else stack.push(Math.trunc(left / right));
  }
  return stack[0];
}

function truncatesAtTheEnd(tokens: string[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (!['+', '-', '*', '/'].includes(token)) {
      stack.push(Number(token));
      continue;
    }
    const right = stack.pop()!;
    const left = stack.pop()!;
    if (token === '+') stack.push(left + right);
    else if (token === '-') stack.push(left - right);
    else if (token === '*') stack.push(left * right);
    else stack.push(left / right);
  }
  return Math.trunc(stack[0]);
}

function neverTruncates(tokens: string[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (!['+', '-', '*', '/'].includes(token)) {
      stack.push(Number(token));
      continue;
    }
    const right = stack.pop()!;
    const left = stack.pop()!;
    if (token === '+') stack.push(left + right);
    else if (token === '-') stack.push(left - right);
    else if (token === '*') stack.push(left * right);
    else stack.push(left / right);
  }
  return stack[0];
}

function swapsTheOperands(tokens: string[]): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (!['+', '-', '*', '/'].includes(token)) {
      stack.push(Number(token));
      continue;
    }
    const left = stack.pop()!;
    const right = stack.pop()!;
    if (token === '+') stack.push(left + right);
    else if (token === '-') stack.push(left - right);
    else if (token === '*') stack.push(left * right);
    else stack.push(Math.trunc(left / right));
  }
  return stack[0];
}

export default mistakes([
  {
    flaw: 'rounds a negative quotient down instead of towards zero',
    verdict: 'wrong-answer',
    solution: roundsDown,
  },
  {
    flaw: 'subtracts the left operand from the right one',
    verdict: 'wrong-answer',
    solution: subtractsBackwards,
  },
  {
    flaw: 'keeps the fraction of each division until the end',
    verdict: 'wrong-answer',
    solution: truncatesAtTheEnd,
  },
  {
    flaw: 'never drops the fraction of a division',
    verdict: 'wrong-answer',
    solution: neverTruncates,
  },
  {
    flaw: 'takes the two operands in the wrong order, both to subtract and to divide',
    verdict: 'wrong-answer',
    solution: swapsTheOperands,
  },
]);
