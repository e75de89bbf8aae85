function findMinArrowShots(points: number[][]): number {
  throw new Error('Not implemented');
}
