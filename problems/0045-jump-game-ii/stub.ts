function jump(nums: number[]): number {
  throw new Error('Not implemented');
}
