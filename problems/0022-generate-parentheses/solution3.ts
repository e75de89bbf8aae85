/**
 * Backtracking: add "(" while fewer than n are opened, and ")" while a bracket is still open.
 *
 * Time O(4ⁿ / √n), space O(n) besides the answer.
 */
export function generateParenthesis(n: number): string[] {
  const balanced: string[] = [];

  function extend(text: string, opened: number, closed: number): void {
    if (closed === n) balanced.push(text);
    if (opened < n) extend(text + '(', opened + 1, closed);
    if (closed < opened) extend(text + ')', opened, closed + 1);
  }

  extend('', 0, 0);
  return balanced;
}
