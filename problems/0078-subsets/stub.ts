function subsets(nums: number[]): number[][] {
  throw new Error('Not implemented');
}
