/**
 * Count the values, sort them by count, and take the first k.
 *
 * Time O(n + d log d), space O(d), for d distinct values.
 */
export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranked = [...counts].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, k).map(([value]) => value);
}
