function uniquePaths(m: number, n: number): number {
  throw new Error('Not implemented');
}
