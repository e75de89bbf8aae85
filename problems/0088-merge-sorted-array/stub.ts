function merge(nums1: number[], m: number, nums2: number[], n: number): void {
  throw new Error('Not implemented');
}
