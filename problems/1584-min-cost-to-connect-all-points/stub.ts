function minCostConnectPoints(points: number[][]): number {
  throw new Error('Not implemented');
}
