function isSubsequence(s: string, t: string): boolean {
  throw new Error('Not implemented');
}
