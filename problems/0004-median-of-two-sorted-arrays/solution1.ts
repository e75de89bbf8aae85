/**
 * Merge the arrays as far as the middle, remembering only the last two values taken.
 *
 * Time O(m + n), space O(1).
 */
export function findMedianSortedArrays(nums1: number[], nums2: number[]): number {
  const total = nums1.length + nums2.length;
  let next1 = 0;
  let next2 = 0;
  let previous = 0;
  let current = 0;
  while (next1 + next2 <= total / 2) {
    previous = current;
    const firstIsSmaller = (nums1[next1] ?? Infinity) < (nums2[next2] ?? Infinity);
    current = firstIsSmaller ? nums1[next1++] : nums2[next2++];
  }
  return total % 2 === 1 ? current : (previous + current) / 2;
}
