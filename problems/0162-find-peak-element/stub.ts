function findPeakElement(nums: number[]): number {
  throw new Error('Not implemented');
}
