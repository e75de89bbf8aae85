function findMaximizedCapital(k: number, w: number, profits: number[], capital: number[]): number {
  throw new Error('Not implemented');
}
