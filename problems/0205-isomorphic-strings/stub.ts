function isIsomorphic(s: string, t: string): boolean {
  throw new Error('Not implemented');
}
