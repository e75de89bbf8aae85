function generate(numRows: number): number[][] {
  throw new Error('Not implemented');
}
