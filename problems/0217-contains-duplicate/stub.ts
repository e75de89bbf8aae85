function containsDuplicate(nums: number[]): boolean {
  throw new Error('Not implemented');
}
