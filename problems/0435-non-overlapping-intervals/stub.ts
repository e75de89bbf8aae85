function eraseOverlapIntervals(intervals: number[][]): number {
  throw new Error('Not implemented');
}
