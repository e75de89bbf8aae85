function maximalSquare(matrix: string[][]): number {
  throw new Error('Not implemented');
}
