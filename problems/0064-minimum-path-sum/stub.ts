function minPathSum(grid: number[][]): number {
  throw new Error('Not implemented');
}
