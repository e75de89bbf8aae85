/**
 * Knuth-Morris-Pratt (KMP): after a mismatch, keep the longest proper suffix of the match that is
 * also a prefix of the needle. The index in the haystack never moves back.
 *
 * Time O(n + m), space O(m), for a haystack of n letters and a needle of m.
 */
export function strStr(haystack: string, needle: string): number {
  // lps[i] is the length of the longest proper prefix of needle[0..i] that is also its suffix.
  const lps = new Array<number>(needle.length).fill(0);

  function extend(matched: number, letter: string): number {
    while (matched > 0 && needle[matched] !== letter) matched = lps[matched - 1];
    return needle[matched] === letter ? matched + 1 : 0;
  }

  for (let index = 1; index < needle.length; index++) {
    lps[index] = extend(lps[index - 1], needle[index]);
  }

  let matched = 0;
  for (let index = 0; index < haystack.length; index++) {
    matched = extend(matched, haystack[index]);
    if (matched === needle.length) return index - needle.length + 1;
  }
  return -1;
}
