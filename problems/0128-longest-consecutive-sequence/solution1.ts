/**
 * Sort the distinct values, so that the values of each run are next to each other. This is slower
 * than the required O(n).
 *
 * Time O(n log n), space O(n).
 */
export function longestConsecutive(nums: number[]): number {
  const values = [...new Set(nums)].sort((a, b) => a - b);
  let longest = 0;
  let length = 0;
  for (let index = 0; index < values.length; index++) {
    length = index > 0 && values[index] === values[index - 1] + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  }
  return longest;
}
