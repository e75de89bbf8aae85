function maxProduct(nums: number[]): number {
  throw new Error('Not implemented');
}
