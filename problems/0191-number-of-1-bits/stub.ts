function hammingWeight(n: number): number {
  throw new Error('Not implemented');
}
