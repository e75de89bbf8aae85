/**
 * Fill the full table: best[i][j] is the answer for the first i letters of text1 and the first j
 * letters of text2.
 *
 * Time O(m · n), space O(m · n).
 */
export function longestCommonSubsequence(text1: string, text2: string): number {
  const m = text1.length;
  const n = text2.length;
  // Row 0 and column 0 stand for an empty prefix, and stay 0.
  const best = Array.from({ length: m + 1 }, () => new Array<number>(n + 1).fill(0));

  for (let i = 1; i <= m; i++) {
    for (let j = 1; j <= n; j++) {
      if (text1[i - 1] === text2[j - 1]) best[i][j] = best[i - 1][j - 1] + 1;
      else best[i][j] = Math.max(best[i - 1][j], best[i][j - 1]);
    }
  }
  return best[m][n];
}
