/**
 * Trim the spaces at the end, split at the others, and take the last piece.
 *
 * Time O(n), space O(n).
 */
export function lengthOfLastWord(s: string): number {
  const pieces = s.trimEnd().split(' ');
  return pieces[pieces.length - 1].length;
}
