/**
 * Copy the values of nums1 aside, and then fill nums1 from the front with the smaller next value.
 *
 * Time O(m + n), space O(m).
 */
export function merge(nums1: number[], m: number, nums2: number[], n: number): void {
  const first = nums1.slice(0, m);
  let i = 0;
  let j = 0;
  for (let write = 0; write < m + n; write++) {
    if (j === n || (i < m && first[i] <= nums2[j])) nums1[write] = first[i++];
    else nums1[write] = nums2[j++];
  }
}
