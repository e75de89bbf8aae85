function maxAreaOfIsland(grid: number[][]): number {
  throw new Error('Not implemented');
}
