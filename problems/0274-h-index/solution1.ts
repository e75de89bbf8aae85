/**
 * Sort with the most cited first. Raise h while the next paper has at least h + 1 citations.
 *
 * Time O(n log n), space O(n).
 */
export function hIndex(citations: number[]): number {
  const descending = citations.toSorted((a, b) => b - a);
  let h = 0;
  while (h < descending.length && descending[h] > h) h++;
  return h;
}
