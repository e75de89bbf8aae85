function minInterval(intervals: number[][], queries: number[]): number[] {
  throw new Error('Not implemented');
}
