function subsetsWithDup(nums: number[]): number[][] {
  throw new Error('Not implemented');
}
