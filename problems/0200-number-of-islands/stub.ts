function numIslands(grid: string[][]): number {
  throw new Error('Not implemented');
}
