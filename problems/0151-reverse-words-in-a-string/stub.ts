function reverseWords(s: string): string {
  throw new Error('Not implemented');
}
