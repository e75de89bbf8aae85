/**
 * Brute force: keep a list in which no two intervals overlap. Merge each new interval with all
 * those that it overlaps.
 *
 * Time O(n²), space O(n).
 */
export function merge(intervals: number[][]): number[][] {
  let merged: number[][] = [];
  for (let [start, end] of intervals) {
    const apart: number[][] = [];
    for (const other of merged) {
      if (other[1] < start || end < other[0]) {
        apart.push(other);
      } else {
        start = Math.min(start, other[0]);
        end = Math.max(end, other[1]);
      }
    }
    apart.push([start, end]);
    merged = apart;
  }
  return merged;
}
