function lengthOfLastWord(s: string): number {
  throw new Error('Not implemented');
}
