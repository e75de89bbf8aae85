function pacificAtlantic(heights: number[][]): number[][] {
  throw new Error('Not implemented');
}
