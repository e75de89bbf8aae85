function spiralOrder(matrix: number[][]): number[] {
  throw new Error('Not implemented');
}
