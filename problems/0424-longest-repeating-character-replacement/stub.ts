function characterReplacement(s: string, k: number): number {
  throw new Error('Not implemented');
}
