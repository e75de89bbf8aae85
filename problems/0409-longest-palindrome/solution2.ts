/**
 * Count each letter, and use every pair. One leftover letter can go in the centre.
 *
 * Time O(n), space O(1) for the 52 counts.
 */
export function longestPalindrome(s: string): number {
  const counts = new Map<string, number>();
  for (const letter of s) counts.set(letter, (counts.get(letter) ?? 0) + 1);

  let paired = 0;
  for (const count of counts.values()) paired += count - (count % 2);
  return paired < s.length ? paired + 1 : paired;
}
