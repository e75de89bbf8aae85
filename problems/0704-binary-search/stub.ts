function search(nums: number[], target: number): number {
  throw new Error('Not implemented');
}
