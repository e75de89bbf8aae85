function maxSlidingWindow(nums: number[], k: number): number[] {
  throw new Error('Not implemented');
}
