/**
 * Recursion from the end. Read backwards, an operator comes first, then its right operand, and then
 * its left operand.
 *
 * Time O(n), space O(n).
 */
export function evalRPN(tokens: string[]): number {
  let index = tokens.length;

  function evaluate(): number {
    const token = tokens[--index];
    if (!['+', '-', '*', '/'].includes(token)) return Number(token);
    const right = evaluate();
    const left = evaluate();
    if (token === '+') return left + right;
    if (token === '-') return left - right;
    if (token === '*') return left * right;
    return Math.trunc(left / right);
  }

  return evaluate();
}
