/**
 * The pairs of one value of nums1 form a sorted row. Merge the rows with a min-heap.
 *
 * Time O(k log k), space O(k).
 */
export function kSmallestPairs(nums1: number[], nums2: number[], k: number): number[][] {
  const heap = new MinPriorityQueue<number[]>(([i, j]) => nums1[i] + nums2[j]);
  // The first k rows already hold k pairs that no later row can beat.
  for (let i = 0; i < Math.min(k, nums1.length); i++) heap.enqueue([i, 0]);

  const pairs: number[][] = [];
  while (pairs.length < k) {
    const [i, j] = heap.dequeue()!;
    pairs.push([nums1[i], nums2[j]]);
    if (j + 1 < nums2.length) heap.enqueue([i, j + 1]);
  }
  return pairs;
}
