function insert(intervals: number[][], newInterval: number[]): number[][] {
  throw new Error('Not implemented');
}
