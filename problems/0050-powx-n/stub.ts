function myPow(x: number, n: number): number {
  throw new Error('Not implemented');
}
