/**
 * From each start, extend the subarray one element at a time and keep its sum.
 *
 * Time O(n²), space O(1).
 */
export function subarraySum(nums: number[], k: number): number {
  let matches = 0;
  for (let start = 0; start < nums.length; start++) {
    let sum = 0;
    for (let end = start; end < nums.length; end++) {
      sum += nums[end];
      if (sum === k) matches++;
    }
  }
  return matches;
}
