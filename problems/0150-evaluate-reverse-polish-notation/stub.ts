function evalRPN(tokens: string[]): number {
  throw new Error('Not implemented');
}
