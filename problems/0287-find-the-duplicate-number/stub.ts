function findDuplicate(nums: number[]): number {
  throw new Error('Not implemented');
}
