function longestConsecutive(nums: number[]): number {
  throw new Error('Not implemented');
}
