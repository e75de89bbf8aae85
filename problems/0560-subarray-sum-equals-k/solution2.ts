/**
 * A subarray's sum is the difference of two prefix sums, so count the earlier prefixes that are
 * exactly k below the current one.
 *
 * Time O(n), space O(n).
 */
export function subarraySum(nums: number[], k: number): number {
  // The empty prefix lets a subarray start at index 0.
  const prefixCounts = new Map([[0, 1]]);
  let prefix = 0;
  let matches = 0;
  for (const value of nums) {
    prefix += value;
    matches += prefixCounts.get(prefix - k) ?? 0;
    prefixCounts.set(prefix, (prefixCounts.get(prefix) ?? 0) + 1);
  }
  return matches;
}
