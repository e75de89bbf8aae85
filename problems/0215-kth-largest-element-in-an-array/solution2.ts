/**
 * Keep the k largest values so far in a min-heap. Its top is the k-th largest.
 *
 * Time O(n log k), space O(k).
 */
export function findKthLargest(nums: number[], k: number): number {
  const largest = new MinPriorityQueue<number>();
  for (const value of nums) {
    largest.enqueue(value);
    if (largest.size() > k) largest.dequeue();
  }
  return largest.front()!;
}
