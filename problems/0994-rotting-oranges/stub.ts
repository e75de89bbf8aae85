function orangesRotting(grid: number[][]): number {
  throw new Error('Not implemented');
}
