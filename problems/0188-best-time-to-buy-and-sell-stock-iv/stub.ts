function maxProfit(k: number, prices: number[]): number {
  throw new Error('Not implemented');
}
