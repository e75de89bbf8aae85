/**
 * Build the cleaned text, and compare it with its reverse.
 *
 * Time O(n), space O(n).
 */
export function isPalindrome(s: string): boolean {
  const cleaned = s.toLowerCase().replace(/[^a-z0-9]/g, '');
  return cleaned === [...cleaned].reverse().join('');
}
