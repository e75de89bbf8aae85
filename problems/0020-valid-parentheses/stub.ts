function isValid(s: string): boolean {
  throw new Error('Not implemented');
}
