function minSubArrayLen(target: number, nums: number[]): number {
  throw new Error('Not implemented');
}
