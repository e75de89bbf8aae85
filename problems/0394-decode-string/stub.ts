function decodeString(s: string): string {
  throw new Error('Not implemented');
}
