function validTree(n: number, edges: number[][]): boolean {
  throw new Error('Not implemented');
}
