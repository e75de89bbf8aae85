function minEatingSpeed(piles: number[], h: number): number {
  throw new Error('Not implemented');
}
