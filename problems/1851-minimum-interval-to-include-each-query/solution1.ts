/**
 * Take the intervals from the smallest up. Each one answers the queries inside it that are still
 * open, and union-find jumps over those that are done.
 *
 * Time O((n + q) log(n + q)), space O(n + q).
 */
export function minInterval(intervals: number[][], queries: number[]): number[] {
  const points = [...new Set(queries)].sort((a, b) => a - b);
  // An open point leads to itself. The extra last entry always stays open.
  const next = Array.from({ length: points.length + 1 }, (_, index) => index);

  function firstOpen(index: number): number {
    while (next[index] !== index) {
      next[index] = next[next[index]];
      index = next[index];
    }
    return index;
  }

  function lowerBound(value: number): number {
    let low = 0;
    let high = points.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (points[middle] < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  const sizeAt = new Map<number, number>();
  for (const [left, right] of intervals.toSorted((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
    let index = firstOpen(lowerBound(left));
    while (index < points.length && points[index] <= right) {
      sizeAt.set(points[index], right - left + 1);
      next[index] = index + 1;
      index = firstOpen(index);
    }
  }
  return queries.map((query) => sizeAt.get(query) ?? -1);
}
