function fullJustify(words: string[], maxWidth: number): string[] {
  throw new Error('Not implemented');
}
