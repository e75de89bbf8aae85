function minCostClimbingStairs(cost: number[]): number {
  throw new Error('Not implemented');
}
