function findAnagrams(s: string, p: string): number[] {
  throw new Error('Not implemented');
}
