function snakesAndLadders(board: number[][]): number {
  throw new Error('Not implemented');
}
