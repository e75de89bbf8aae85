/**
 * Make every pair, and sort them by sum.
 *
 * Time O(m · n · log(m · n)), space O(m · n), for arrays of lengths m and n.
 */
export function kSmallestPairs(nums1: number[], nums2: number[], k: number): number[][] {
  const pairs = nums1.flatMap((u) => nums2.map((v) => [u, v]));
  pairs.sort((a, b) => a[0] + a[1] - (b[0] + b[1]));
  return pairs.slice(0, k);
}
