/**
 * Count the values until one passes half.
 *
 * Time O(n), space O(n).
 */
export function majorityElement(nums: number[]): number {
  const counts = new Map<number, number>();
  for (const value of nums) {
    const count = (counts.get(value) ?? 0) + 1;
    if (count > nums.length / 2) return value;
    counts.set(value, count);
  }
  throw new Error('nums has no majority');
}
