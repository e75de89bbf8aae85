/**
 * Two pointers: walk through `t`, and move on in `s` whenever its next letter appears.
 *
 * Time O(n), space O(1), where n is the length of `t`.
 */
export function isSubsequence(s: string, t: string): boolean {
  let matched = 0;
  for (let index = 0; index < t.length && matched < s.length; index++) {
    if (t[index] === s[matched]) matched++;
  }
  return matched === s.length;
}
