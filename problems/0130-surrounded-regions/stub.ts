function solve(board: string[][]): void {
  throw new Error('Not implemented');
}
