/**
 * Sorting puts equal values side by side.
 *
 * Time O(n log n), space O(n).
 */
export function containsDuplicate(nums: number[]): boolean {
  const sorted = nums.toSorted((a, b) => a - b);
  for (let index = 1; index < sorted.length; index++) {
    if (sorted[index] === sorted[index - 1]) return true;
  }
  return false;
}
