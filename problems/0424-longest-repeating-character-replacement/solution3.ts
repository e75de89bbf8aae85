/**
 * Slide one window that never shrinks. It grows only while its length is at most k plus the highest
 * count of one letter.
 *
 * Time O(n), space O(a), for an alphabet of a letters.
 */
export function characterReplacement(s: string, k: number): number {
  const counts = new Map<string, number>();
  // The highest count in any window so far. A lower count cannot give a longer run.
  let mostCopies = 0;
  let start = 0;
  for (let end = 0; end < s.length; end++) {
    const copies = (counts.get(s[end]) ?? 0) + 1;
    counts.set(s[end], copies);
    mostCopies = Math.max(mostCopies, copies);
    if (end - start + 1 > mostCopies + k) {
      counts.set(s[start], counts.get(s[start])! - 1);
      start++;
    }
  }
  return s.length - start;
}
