/**
 * Split the trimmed string at each run of spaces, and join the words in reverse order.
 *
 * Time O(n), space O(n).
 */
export function reverseWords(s: string): string {
  return s.trim().split(/ +/).reverse().join(' ');
}
