/**
 * Fill nums1 from the back, where the free room is, with the larger of the two last values.
 *
 * Time O(m + n), space O(1).
 */
export function merge(nums1: number[], m: number, nums2: number[], n: number): void {
  let i = m - 1;
  let j = n - 1;
  // Once nums2 is used up, the rest of nums1 is already in place.
  for (let write = m + n - 1; j >= 0; write--) {
    if (i >= 0 && nums1[i] > nums2[j]) nums1[write] = nums1[i--];
    else nums1[write] = nums2[j--];
  }
}
