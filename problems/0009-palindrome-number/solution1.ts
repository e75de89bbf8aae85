/**
 * Compare the number's text with its reverse.
 *
 * Time O(log |x|), space O(log |x|).
 */
export function isPalindrome(x: number): boolean {
  const text = String(x);
  return text === [...text].reverse().join('');
}
