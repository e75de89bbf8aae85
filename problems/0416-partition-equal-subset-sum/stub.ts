function canPartition(nums: number[]): boolean {
  throw new Error('Not implemented');
}
