function exist(board: string[][], word: string): boolean {
  throw new Error('Not implemented');
}
