function mergeTriplets(triplets: number[][], target: number[]): boolean {
  throw new Error('Not implemented');
}
