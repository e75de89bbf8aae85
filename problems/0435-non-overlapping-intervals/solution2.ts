/**
 * Go in order of start. When two intervals overlap, remove the one that ends later.
 *
 * Time O(n log n), space O(n).
 */
export function eraseOverlapIntervals(intervals: number[][]): number {
  let removed = 0;
  let freeFrom = -Infinity;
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    if (start >= freeFrom) {
      freeFrom = end;
    } else {
      removed++;
      freeFrom = Math.min(freeFrom, end);
    }
  }
  return removed;
}
