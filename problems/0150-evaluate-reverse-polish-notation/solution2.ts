/**
 * Keep the values that wait for an operator on a stack. An operator replaces the top two.
 *
 * Time O(n), space O(n).
 */
export function evalRPN(tokens: string[]): number {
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
    else stack.push(Math.trunc(left / right));
  }
  return stack[0];
}
