function sortColors(nums: number[]): void {
  throw new Error('Not implemented');
}
