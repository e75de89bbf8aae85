/**
 * Scan from the end: first past the spaces, then past the word.
 *
 * Time O(n), space O(1).
 */
export function lengthOfLastWord(s: string): number {
  let end = s.length;
  // There is at least one word, so this loop stops inside the string.
  while (s[end - 1] === ' ') end--;
  let start = end;
  while (start > 0 && s[start - 1] !== ' ') start--;
  return end - start;
}
