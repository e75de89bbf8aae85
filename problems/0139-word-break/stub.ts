function wordBreak(s: string, wordDict: string[]): boolean {
  throw new Error('Not implemented');
}
