function countSubstrings(s: string): number {
  throw new Error('Not implemented');
}
