function findTargetSumWays(nums: number[], target: number): number {
  throw new Error('Not implemented');
}
