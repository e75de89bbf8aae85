function gameOfLife(board: number[][]): void {
  throw new Error('Not implemented');
}
