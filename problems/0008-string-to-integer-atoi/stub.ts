function myAtoi(s: string): number {
  throw new Error('Not implemented');
}
