/**
 * Work back through s. For each suffix, record which suffixes of p match it.
 *
 * Time O(m · n), space O(n).
 */
export function isMatch(s: string, p: string): boolean {
  // next[j] says whether p from j on matches s from i + 1 on.
  let next: boolean[] = [];
  for (let i = s.length; i >= 0; i--) {
    const row = new Array<boolean>(p.length + 1).fill(false);
    row[p.length] = i === s.length;
    for (let j = p.length - 1; j >= 0; j--) {
      const first = i < s.length && (p[j] === s[i] || p[j] === '.');
      if (p[j + 1] === '*') row[j] = row[j + 2] || (first && next[j]);
      else row[j] = first && next[j + 1];
    }
    next = row;
  }
  return next[0];
}
