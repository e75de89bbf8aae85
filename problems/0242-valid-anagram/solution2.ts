/**
 * Count each letter up for `s` and down for `t`. Anagrams leave every count at zero.
 *
 * Time O(n), space O(1) for the 26 counts.
 */
export function isAnagram(s: string, t: string): boolean {
  if (s.length !== t.length) return false;
  const codeOfA = 'a'.charCodeAt(0);
  const surplus = new Array<number>(26).fill(0);
  for (let index = 0; index < s.length; index++) {
    surplus[s.charCodeAt(index) - codeOfA]++;
    surplus[t.charCodeAt(index) - codeOfA]--;
  }
  return surplus.every((count) => count === 0);
}
