/**
 * Read from the end with recursion: an operator is preceded by its right operand, and that by its
 * left.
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
