function numDecodings(s: string): number {
  throw new Error('Not implemented');
}
