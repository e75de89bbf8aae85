function mySqrt(x: number): number {
  throw new Error('Not implemented');
}
