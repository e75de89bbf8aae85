function reverseBits(n: number): number {
  throw new Error('Not implemented');
}
