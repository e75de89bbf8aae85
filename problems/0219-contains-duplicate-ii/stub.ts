function containsNearbyDuplicate(nums: number[], k: number): boolean {
  throw new Error('Not implemented');
}
