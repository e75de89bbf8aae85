/**
 * Put the values in a set, and walk up each run only from its first member.
 *
 * Time O(n), space O(n).
 */
export function longestConsecutive(nums: number[]): number {
  const values = new Set(nums);
  let longest = 0;
  // Loop over the set. In the array, each copy of a start would walk its run again.
  for (const start of values) {
    if (values.has(start - 1)) continue;
    let length = 1;
    while (values.has(start + length)) length++;
    longest = Math.max(longest, length);
  }
  return longest;
}
