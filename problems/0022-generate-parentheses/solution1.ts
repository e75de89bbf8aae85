/**
 * Write out every string of 2n brackets, and keep the balanced ones.
 *
 * Time O(n · 4ⁿ), space O(n) besides the answer.
 */
export function generateParenthesis(n: number): string[] {
  const balanced: string[] = [];

  function isBalanced(text: string): boolean {
    let depth = 0;
    for (const bracket of text) {
      depth += bracket === '(' ? 1 : -1;
      if (depth < 0) return false;
    }
    return depth === 0;
  }

  function extend(text: string): void {
    if (text.length < 2 * n) {
      extend(text + '(');
      extend(text + ')');
    } else if (isBalanced(text)) {
      balanced.push(text);
    }
  }

  extend('');
  return balanced;
}
