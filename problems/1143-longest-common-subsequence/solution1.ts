/**
 * Equal first letters pair up; otherwise drop one or the other. Remember the length for each pair
 * of suffixes.
 *
 * Time O(m · n), space O(m · n).
 */
export function longestCommonSubsequence(text1: string, text2: string): number {
  const known = Array.from(text1, () => new Array<number | undefined>(text2.length));

  function longest(i: number, j: number): number {
    if (i === text1.length || j === text2.length) return 0;
    known[i][j] ??=
      text1[i] === text2[j]
        ? 1 + longest(i + 1, j + 1)
        : Math.max(longest(i + 1, j), longest(i, j + 1));
    return known[i][j];
  }

  return longest(0, 0);
}
