function setZeroes(matrix: number[][]): void {
  throw new Error('Not implemented');
}
