/**
 * Count the papers for each number of citations, then try each h from the greatest down.
 *
 * Time O(n), space O(n).
 */
export function hIndex(citations: number[]): number {
  const n = citations.length;
  // The answer is at most n, so more than n citations are worth the same as n.
  const buckets = new Array<number>(n + 1).fill(0);
  for (const count of citations) buckets[Math.min(count, n)]++;

  let papers = 0;
  for (let h = n; h > 0; h--) {
    papers += buckets[h];
    if (papers >= h) return h;
  }
  return 0;
}
