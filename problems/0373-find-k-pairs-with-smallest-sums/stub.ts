function kSmallestPairs(nums1: number[], nums2: number[], k: number): number[][] {
  throw new Error('Not implemented');
}
