/**
 * The longest subsequence that ends at an index extends the best one that ends at an earlier,
 * smaller value.
 *
 * Time O(n²), space O(n).
 */
export function lengthOfLIS(nums: number[]): number {
  const endingAt = new Array<number>(nums.length).fill(1);
  let longest = 0;
  for (let last = 0; last < nums.length; last++) {
    for (let before = 0; before < last; before++) {
      if (nums[before] < nums[last]) {
        endingAt[last] = Math.max(endingAt[last], endingAt[before] + 1);
      }
    }
    longest = Math.max(longest, endingAt[last]);
  }
  return longest;
}
