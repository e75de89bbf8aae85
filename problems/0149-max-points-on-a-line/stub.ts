function maxPoints(points: number[][]): number {
  throw new Error('Not implemented');
}
