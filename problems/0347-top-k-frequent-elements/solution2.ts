/**
 * Keep the best k values so far in a heap that has the rarest of them on top, ready to be dropped.
 *
 * Time O(n + d log k), space O(d), for d distinct values.
 */
export function topKFrequent(nums: number[], k: number): number[] {
  const counts = new Map<number, number>();
  for (const value of nums) counts.set(value, (counts.get(value) ?? 0) + 1);

  const best = new MinPriorityQueue<[value: number, count: number]>(([, count]) => count);
  for (const entry of counts) {
    best.enqueue(entry);
    if (best.size() > k) best.dequeue();
  }
  return best.toArray().map(([value]) => value);
}
