function addBinary(a: string, b: string): string {
  throw new Error('Not implemented');
}
