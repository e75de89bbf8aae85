function largestRectangleArea(heights: number[]): number {
  throw new Error('Not implemented');
}
