function findSubstring(s: string, words: string[]): number[] {
  throw new Error('Not implemented');
}
