/**
 * The interval that ends first leaves the most room. So go in order of end, and keep each one that
 * fits after the last one kept.
 *
 * Time O(n log n), space O(n).
 */
export function eraseOverlapIntervals(intervals: number[][]): number {
  let removed = 0;
  let freeFrom = -Infinity;
  for (const [start, end] of intervals.toSorted((a, b) => a[1] - b[1])) {
    if (start >= freeFrom) freeFrom = end;
    else removed++;
  }
  return removed;
}
