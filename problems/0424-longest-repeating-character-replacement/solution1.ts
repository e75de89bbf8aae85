/**
 * Try every substring. The cheapest way to make it one run is to keep its most frequent letter.
 *
 * Time O(n²), space O(1).
 */
export function characterReplacement(s: string, k: number): number {
  let longest = 0;
  for (let start = 0; start < s.length; start++) {
    const counts = new Map<string, number>();
    let mostCopies = 0;
    for (let end = start; end < s.length; end++) {
      const copies = (counts.get(s[end]) ?? 0) + 1;
      counts.set(s[end], copies);
      mostCopies = Math.max(mostCopies, copies);
      const length = end - start + 1;
      if (length - mostCopies <= k) longest = Math.max(longest, length);
    }
  }
  return longest;
}
