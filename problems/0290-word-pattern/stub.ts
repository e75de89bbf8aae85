function wordPattern(pattern: string, s: string): boolean {
  throw new Error('Not implemented');
}
