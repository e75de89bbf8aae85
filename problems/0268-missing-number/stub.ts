function missingNumber(nums: number[]): number {
  throw new Error('Not implemented');
}
