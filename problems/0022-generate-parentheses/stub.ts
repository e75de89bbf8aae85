function generateParenthesis(n: number): string[] {
  throw new Error('Not implemented');
}
