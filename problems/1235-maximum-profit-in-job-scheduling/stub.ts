function jobScheduling(startTime: number[], endTime: number[], profit: number[]): number {
  throw new Error('Not implemented');
}
