function lastStoneWeight(stones: number[]): number {
  throw new Error('Not implemented');
}
