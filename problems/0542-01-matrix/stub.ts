function updateMatrix(mat: number[][]): number[][] {
  throw new Error('Not implemented');
}
