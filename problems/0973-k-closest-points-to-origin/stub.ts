function kClosest(points: number[][], k: number): number[][] {
  throw new Error('Not implemented');
}
