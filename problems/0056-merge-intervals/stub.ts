function merge(intervals: number[][]): number[][] {
  throw new Error('Not implemented');
}
