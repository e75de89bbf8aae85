function longestValidParentheses(s: string): number {
  throw new Error('Not implemented');
}
