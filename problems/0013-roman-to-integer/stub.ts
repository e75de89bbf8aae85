function romanToInt(s: string): number {
  throw new Error('Not implemented');
}
