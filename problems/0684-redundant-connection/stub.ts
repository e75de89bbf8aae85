function findRedundantConnection(edges: number[][]): number[] {
  throw new Error('Not implemented');
}
