function combine(n: number, k: number): number[][] {
  throw new Error('Not implemented');
}
