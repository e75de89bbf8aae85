function partitionLabels(s: string): number[] {
  throw new Error('Not implemented');
}
