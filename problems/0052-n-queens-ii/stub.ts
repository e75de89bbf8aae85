function totalNQueens(n: number): number {
  throw new Error('Not implemented');
}
