function lengthOfLIS(nums: number[]): number {
  throw new Error('Not implemented');
}
