function reverse(x: number): number {
  throw new Error('Not implemented');
}
