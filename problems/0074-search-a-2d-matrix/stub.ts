function searchMatrix(matrix: number[][], target: number): boolean {
  throw new Error('Not implemented');
}
