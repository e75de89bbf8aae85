function removeDuplicates(nums: number[]): number {
  throw new Error('Not implemented');
}
