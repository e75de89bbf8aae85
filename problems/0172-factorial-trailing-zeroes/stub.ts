function trailingZeroes(n: number): number {
  throw new Error('Not implemented');
}
