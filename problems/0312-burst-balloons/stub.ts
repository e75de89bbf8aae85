function maxCoins(nums: number[]): number {
  throw new Error('Not implemented');
}
