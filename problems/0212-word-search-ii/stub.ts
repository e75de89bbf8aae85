function findWords(board: string[][], words: string[]): string[] {
  throw new Error('Not implemented');
}
