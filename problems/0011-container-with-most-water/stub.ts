function maxArea(height: number[]): number {
  throw new Error('Not implemented');
}
