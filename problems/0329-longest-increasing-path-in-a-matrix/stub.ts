function longestIncreasingPath(matrix: number[][]): number {
  throw new Error('Not implemented');
}
