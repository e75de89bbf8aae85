function firstMissingPositive(nums: number[]): number {
  throw new Error('Not implemented');
}
