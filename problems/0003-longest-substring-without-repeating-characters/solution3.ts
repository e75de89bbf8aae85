/**
 * Remember where each character last was, and jump the window's start past it.
 *
 * Time O(n), space O(a), for an alphabet of a characters.
 */
export function lengthOfLongestSubstring(s: string): number {
  const lastIndex = new Map<string, number>();
  let start = 0;
  let longest = 0;
  for (let end = 0; end < s.length; end++) {
    // The last copy may lie before the window, and the start must never move back.
    start = Math.max(start, (lastIndex.get(s[end]) ?? -1) + 1);
    lastIndex.set(s[end], end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
