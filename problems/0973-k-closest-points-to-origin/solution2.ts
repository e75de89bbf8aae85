/**
 * Keep the k closest points so far in a max-heap, so that the farthest of them is the one to drop.
 *
 * Time O(n log k), space O(k).
 */
export function kClosest(points: number[][], k: number): number[][] {
  const closest = new MaxPriorityQueue<number[]>(([x, y]) => x * x + y * y);
  for (const point of points) {
    closest.enqueue(point);
    if (closest.size() > k) closest.dequeue();
  }
  return closest.toArray();
}
