function countBits(n: number): number[] {
  throw new Error('Not implemented');
}
