/**
 * Add the new interval to the rest, sort, and merge as if nothing had been in order.
 *
 * Time O(n log n), space O(n).
 */
export function insert(intervals: number[][], newInterval: number[]): number[][] {
  const merged: number[][] = [];
  for (const [start, end] of [...intervals, newInterval].sort((a, b) => a[0] - b[0])) {
    const latest = merged.at(-1);
    if (latest && start <= latest[1]) latest[1] = Math.max(latest[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
