function rob(nums: number[]): number {
  throw new Error('Not implemented');
}
