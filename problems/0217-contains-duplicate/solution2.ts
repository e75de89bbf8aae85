/**
 * Keep the values seen so far in a set, and stop at the first value that is already in it.
 *
 * Time O(n), space O(n).
 */
export function containsDuplicate(nums: number[]): boolean {
  const seen = new Set<number>();
  for (const value of nums) {
    if (seen.has(value)) return true;
    seen.add(value);
  }
  return false;
}
