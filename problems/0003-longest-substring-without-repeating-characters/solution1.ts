/**
 * From each start, read on until a character repeats.
 *
 * Time O(n · a), space O(a), for an alphabet of a characters.
 */
export function lengthOfLongestSubstring(s: string): number {
  let longest = 0;
  for (let start = 0; start < s.length; start++) {
    const seen = new Uint8Array(128);
    let end = start;
    while (end < s.length && !seen[s.charCodeAt(end)]) {
      seen[s.charCodeAt(end)] = 1;
      end++;
    }
    longest = Math.max(longest, end - start);
  }
  return longest;
}
