function convert(s: string, numRows: number): string {
  throw new Error('Not implemented');
}
