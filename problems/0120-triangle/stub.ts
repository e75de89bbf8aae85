function minimumTotal(triangle: number[][]): number {
  throw new Error('Not implemented');
}
