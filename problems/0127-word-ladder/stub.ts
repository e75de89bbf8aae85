function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  throw new Error('Not implemented');
}
