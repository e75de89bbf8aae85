/**
 * In order of start, work out the most intervals that can be kept with each one as the last.
 *
 * Time O(n²), space O(n).
 */
export function eraseOverlapIntervals(intervals: number[][]): number {
  const sorted = intervals.toSorted((a, b) => a[0] - b[0]);
  const keptUpTo = new Array<number>(sorted.length).fill(1);
  let mostKept = 0;
  for (let last = 0; last < sorted.length; last++) {
    for (let previous = 0; previous < last; previous++) {
      if (sorted[previous][1] > sorted[last][0]) continue;
      keptUpTo[last] = Math.max(keptUpTo[last], keptUpTo[previous] + 1);
    }
    mostKept = Math.max(mostKept, keptUpTo[last]);
  }
  return sorted.length - mostKept;
}
