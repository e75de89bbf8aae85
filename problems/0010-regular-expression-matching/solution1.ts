/**
 * Match from the left, and try both choices at a star. Remember each pair of positions.
 *
 * Time O(m · n), space O(m · n).
 */
export function isMatch(s: string, p: string): boolean {
  const memo = Array.from({ length: s.length + 1 }, () => new Array<boolean | undefined>(p.length));

  function matches(i: number, j: number): boolean {
    if (j === p.length) return i === s.length;
    const first = i < s.length && (p[j] === s[i] || p[j] === '.');
    return (memo[i][j] ??=
      p[j + 1] === '*'
        ? matches(i, j + 2) || (first && matches(i + 1, j))
        : first && matches(i + 1, j + 1));
  }

  return matches(0, 0);
}
