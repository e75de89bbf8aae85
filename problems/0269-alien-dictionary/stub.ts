function alienOrder(words: string[]): string {
  throw new Error('Not implemented');
}
