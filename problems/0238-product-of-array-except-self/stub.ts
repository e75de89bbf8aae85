function productExceptSelf(nums: number[]): number[] {
  throw new Error('Not implemented');
}
