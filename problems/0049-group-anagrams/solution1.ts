/**
 * Anagrams become the same string when their letters are sorted, so group by that string.
 *
 * Time O(n · k log k), space O(n · k), for n words of up to k letters.
 */
export function groupAnagrams(strs: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const word of strs) {
    const key = [...word].sort().join('');
    const group = groups.get(key);
    if (group) group.push(word);
    else groups.set(key, [word]);
  }
  return [...groups.values()];
}
