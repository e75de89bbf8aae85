function coinChange(coins: number[], amount: number): number {
  throw new Error('Not implemented');
}
