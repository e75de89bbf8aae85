function climbStairs(n: number): number {
  throw new Error('Not implemented');
}
