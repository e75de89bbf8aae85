function permute(nums: number[]): number[][] {
  throw new Error('Not implemented');
}
