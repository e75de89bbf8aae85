function partition(s: string): string[][] {
  throw new Error('Not implemented');
}
