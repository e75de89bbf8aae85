/**
 * Remember the values so far, and stop at the first that is among them.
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
