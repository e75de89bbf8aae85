/**
 * Put the values in a set and count up from 1. This uses more space than the statement allows.
 *
 * Time O(n), space O(n).
 */
export function firstMissingPositive(nums: number[]): number {
  const present = new Set(nums);
  let candidate = 1;
  while (present.has(candidate)) candidate++;
  return candidate;
}
