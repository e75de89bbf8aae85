/**
 * Brute force: at any two positions, the letters must be equal exactly when the words are.
 *
 * Time O(p · n), space O(n), for a pattern of p letters and a string of n characters.
 */
export function wordPattern(pattern: string, s: string): boolean {
  const words = s.split(' ');
  if (words.length !== pattern.length) return false;
  for (let later = 1; later < words.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const sameLetter = pattern[earlier] === pattern[later];
      const sameWord = words[earlier] === words[later];
      if (sameLetter !== sameWord) return false;
    }
  }
  return true;
}
