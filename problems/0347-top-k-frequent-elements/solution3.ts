/**
 * Bucket sort: a count is at most n, so it can be an index. Group the values by count, and read the
 * groups from the highest count down.
 *
 * Time O(n), space O(n).
 */
export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);

  const valuesByCount = Array.from({ length: nums.length + 1 }, (): number[] => []);
  for (const [value, count] of counts) valuesByCount[count].push(value);

  const top: number[] = [];
  // No tie crosses the last place, so a bucket is taken whole or not at all.
  for (let count = nums.length; top.length < k; count--) {
    for (const value of valuesByCount[count]) top.push(value);
  }
  return top;
}
