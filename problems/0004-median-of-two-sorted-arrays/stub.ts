function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  throw new Error('Not implemented');
}
