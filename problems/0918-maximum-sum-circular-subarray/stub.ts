function maxSubarraySumCircular(nums: number[]): number {
  throw new Error('Not implemented');
}
