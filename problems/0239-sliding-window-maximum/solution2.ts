/**
 * Keep indices in a max-heap by value, and discard one that has left the window only when it
 * reaches the top.
 *
 * Time O(n log n), space O(n).
 */
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const indices = new PriorityQueue<number>((a, b) => nums[b] - nums[a]);
  const maxima: number[] = [];
  for (let end = 0; end < nums.length; end++) {
    indices.enqueue(end);
    while (indices.front()! <= end - k) indices.dequeue();
    if (end >= k - 1) maxima.push(nums[indices.front()!]);
  }
  return maxima;
}
