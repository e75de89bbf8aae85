function numDistinct(s: string, t: string): number {
  throw new Error('Not implemented');
}
