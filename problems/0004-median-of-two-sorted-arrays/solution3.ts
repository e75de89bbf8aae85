/**
 * Cut both arrays so that the left parts together are the lower half. One cut fixes the other, so
 * binary search for it in the shorter array.
 *
 * Time O(log min(m, n)), space O(1).
 */
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  if (nums1.length > nums2.length) return findMedianSortedArrays(nums2, nums1);
  const total = nums1.length + nums2.length;
  const half = Math.ceil(total / 2);

  let low = 0;
  let high = nums1.length;
  while (low < high) {
    const cut = Math.floor((low + high) / 2);
    // The cut is too early if nums1's right part starts below the end of nums2's left part.
    if (nums1[cut] < nums2[half - cut - 1]) low = cut + 1;
    else high = cut;
  }

  const cut1 = low;
  const cut2 = half - cut1;
  const lower = Math.max(nums1[cut1 - 1] ?? -Infinity, nums2[cut2 - 1] ?? -Infinity);
  const upper = Math.min(nums1[cut1] ?? Infinity, nums2[cut2] ?? Infinity);
  return total % 2 === 1 ? lower : (lower + upper) / 2;
}
