/**
 * Slide a window that never holds a repeat: drop characters on the left until the next one fits.
 *
 * Time O(n), space O(a), for an alphabet of a characters.
 */
export function lengthOfLongestSubstring(s: string): number {
  const inWindow = new Set<string>();
  let start = 0;
  let longest = 0;
  for (const character of s) {
    while (inWindow.has(character)) inWindow.delete(s[start++]);
    inWindow.add(character);
    longest = Math.max(longest, inWindow.size);
  }
  return longest;
}
