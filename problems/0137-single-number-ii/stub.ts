function singleNumber(nums: number[]): number {
  throw new Error('Not implemented');
}
