function findMin(nums: number[]): number {
  throw new Error('Not implemented');
}
