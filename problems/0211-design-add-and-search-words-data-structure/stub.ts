class WordDictionary {
  constructor() {
    throw new Error('Not implemented');
  }

  addWord(word: string): void {
    throw new Error('Not implemented');
  }

  search(word: string): boolean {
    throw new Error('Not implemented');
  }
}
