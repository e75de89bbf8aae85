/**
 * Brute force: try each start, and compare letter by letter.
 *
 * Time O(n · m), space O(1), for a haystack of n letters and a needle of m.
 */
export function strStr(haystack: string, needle: string): number {
  for (let start = 0; start + needle.length <= haystack.length; start++) {
    let matched = 0;
    while (matched < needle.length && haystack[start + matched] === needle[matched]) matched++;
    if (matched === needle.length) return start;
  }
  return -1;
}
