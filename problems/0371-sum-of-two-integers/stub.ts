function getSum(a: number, b: number): number {
  throw new Error('Not implemented');
}
