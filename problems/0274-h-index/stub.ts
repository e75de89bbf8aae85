function hIndex(citations: number[]): number {
  throw new Error('Not implemented');
}
