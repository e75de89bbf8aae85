function isMatch(s: string, p: string): boolean {
  throw new Error('Not implemented');
}
