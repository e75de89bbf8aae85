function solveNQueens(n: number): string[][] {
  throw new Error('Not implemented');
}
