function nextPermutation(nums: number[]): void {
  throw new Error('Not implemented');
}
