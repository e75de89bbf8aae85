/**
 * Sort by start. Each interval then either extends the last merged one or begins a new one.
 *
 * Time O(n log n), space O(n).
 */
export function merge(intervals: number[][]): number[][] {
  const merged: number[][] = [];
  for (const [start, end] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const latest = merged.at(-1);
    if (latest && start <= latest[1]) latest[1] = Math.max(latest[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
