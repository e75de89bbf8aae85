function moveZeroes(nums: number[]): void {
  throw new Error('Not implemented');
}
