function trap(height: number[]): number {
  throw new Error('Not implemented');
}
