function rotate(matrix: number[][]): void {
  throw new Error('Not implemented');
}
