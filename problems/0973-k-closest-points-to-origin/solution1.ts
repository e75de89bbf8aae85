/**
 * Sort by squared distance, which gives the same order as distance.
 *
 * Time O(n log n), space O(n).
 */
export function kClosest(points: number[][], k: number): number[][] {
  const squaredDistance = ([x, y]: number[]): number => x * x + y * y;
  return points.toSorted((a, b) => squaredDistance(a) - squaredDistance(b)).slice(0, k);
}
