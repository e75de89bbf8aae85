function isValidSudoku(board: string[][]): boolean {
  throw new Error('Not implemented');
}
