function rotate(nums: number[], k: number): void {
  throw new Error('Not implemented');
}
