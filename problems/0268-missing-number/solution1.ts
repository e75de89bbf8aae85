/**
 * Put the values in a set, and count up from 0 until one is not there.
 *
 * Time O(n), space O(n).
 */
export function missingNumber(nums: number[]): number {
  const present = new Set(nums);
  let candidate = 0;
  while (present.has(candidate)) candidate++;
  return candidate;
}
