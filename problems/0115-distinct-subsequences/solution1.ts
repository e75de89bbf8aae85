/**
 * Leave out the last letter of s, or use it if it matches. Remember each count.
 *
 * Time O(m · n), space O(m · n).
 */
export function numDistinct(s: string, t: string): number {
  const memo = Array.from(
    { length: s.length + 1 },
    () => new Array<number | undefined>(t.length + 1),
  );

  function ways(i: number, j: number): number {
    if (j === 0) return 1;
    if (i < j) return 0;
    return (memo[i][j] ??= ways(i - 1, j) + (s[i - 1] === t[j - 1] ? ways(i - 1, j - 1) : 0));
  }

  return ways(s.length, t.length);
}
