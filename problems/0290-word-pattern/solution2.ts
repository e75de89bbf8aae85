/**
 * Map each letter to its word, and keep a set of the words that some letter has taken.
 *
 * Time O(n), space O(n), for a string of n characters.
 */
export function wordPattern(pattern: string, s: string): boolean {
  const words = s.split(' ');
  if (words.length !== pattern.length) return false;

  const wordOf = new Map<string, string>();
  const taken = new Set<string>();
  for (const [index, word] of words.entries()) {
    const letter = pattern[index];
    if (wordOf.has(letter)) {
      if (wordOf.get(letter) !== word) return false;
    } else {
      if (taken.has(word)) return false;
      wordOf.set(letter, word);
      taken.add(word);
    }
  }
  return true;
}
