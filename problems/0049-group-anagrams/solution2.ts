/**
 * Anagrams have the same 26 letter counts, so group by the counts.
 *
 * Time O(n · k), space O(n) keys of 26 counts, for n words of up to k letters.
 */
export function groupAnagrams(strs: string[]): string[][] {
  const codeOfA = 'a'.charCodeAt(0);
  const groups = new Map<string, string[]>();
  for (const word of strs) {
    const counts = new Array<number>(26).fill(0);
    for (const letter of word) counts[letter.charCodeAt(0) - codeOfA]++;
    // Without the commas, counts of 1 and 11 would read the same as 11 and 1.
    const key = counts.join(',');
    const group = groups.get(key);
    if (group) group.push(word);
    else groups.set(key, [word]);
  }
  return [...groups.values()];
}
