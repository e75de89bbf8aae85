function minDistance(word1: string, word2: string): number {
  throw new Error('Not implemented');
}
