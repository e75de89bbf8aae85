function maxProfit(prices: number[]): number {
  throw new Error('Not implemented');
}
