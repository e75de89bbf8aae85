function numSquares(n: number): number {
  throw new Error('Not implemented');
}
