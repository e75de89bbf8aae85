function threeSum(nums: number[]): number[][] {
  throw new Error('Not implemented');
}
