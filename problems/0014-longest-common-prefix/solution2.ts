/**
 * Vertical scan: compare all the strings at index 0, then at index 1, until one differs.
 *
 * Time O(m · n), space O(1) besides the answer, for n strings of at most m letters.
 */
export function longestCommonPrefix(strs: string[]): string {
  const first = strs[0];
  for (let index = 0; index < first.length; index++) {
    for (const word of strs) {
      // A word that has ended gives undefined, which differs from every letter.
      if (word[index] !== first[index]) return first.slice(0, index);
    }
  }
  return first;
}
