function swimInWater(grid: number[][]): number {
  throw new Error('Not implemented');
}
