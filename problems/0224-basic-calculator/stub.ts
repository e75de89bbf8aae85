function calculate(s: string): number {
  throw new Error('Not implemented');
}
