function findMinHeightTrees(n: number, edges: number[][]): number[] {
  throw new Error('Not implemented');
}
