function majorityElement(nums: number[]): number {
  throw new Error('Not implemented');
}
