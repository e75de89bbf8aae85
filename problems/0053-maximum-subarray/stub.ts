function maxSubArray(nums: number[]): number {
  throw new Error('Not implemented');
}
