/**
 * Count each value in a hash map. This misses the required O(1) space.
 *
 * Time O(n), space O(n).
 */
export function singleNumber(nums: number[]): number {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  return nums.find((value) => counts.get(value) === 1)!;
}
