/**
 * Anagrams are equal once their letters are sorted.
 *
 * Time O(n log n), space O(n).
 */
export function isAnagram(s: string, t: string): boolean {
  const sortLetters = (word: string): string => [...word].sort().join('');
  return sortLetters(s) === sortLetters(t);
}
