/**
 * Find the k-th smallest value by repeatedly discarding about k / 2 values that come before it.
 *
 * Time O(log(m + n)), space O(1).
 */
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const total = nums1.length + nums2.length;
  // For an odd total these are the same value.
  const lower = kthSmallest(nums1, nums2, Math.ceil(total / 2));
  const upper = kthSmallest(nums1, nums2, Math.floor(total / 2) + 1);
  return (lower + upper) / 2;
}

function kthSmallest(nums1: number[], nums2: number[], k: number): number {
  let start1 = 0;
  let start2 = 0;
  while (k > 1) {
    const step = Math.floor(k / 2);
    const last1 = nums1[start1 + step - 1] ?? Infinity;
    const last2 = nums2[start2 + step - 1] ?? Infinity;
    if (last1 < last2) start1 += step;
    else start2 += step;
    k -= step;
  }
  return Math.min(nums1[start1] ?? Infinity, nums2[start2] ?? Infinity);
}
