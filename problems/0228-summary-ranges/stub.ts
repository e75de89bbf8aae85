function summaryRanges(nums: number[]): string[] {
  throw new Error('Not implemented');
}
