/**
 * Fill a table in which distance[i][j] is the distance between the first i letters of word1 and the
 * first j of word2. Solution 3 does the same with only two rows of the table.
 *
 * Time O(m · n), space O(m · n).
 */
export function minDistance(word1: string, word2: string): number {
  const m = word1.length;
  const n = word2.length;
  const distance = Array.from({ length: m + 1 }, () => new Array<number>(n + 1).fill(0));
  for (let i = 0; i <= m; i++) distance[i][0] = i;
  for (let j = 0; j <= n; j++) distance[0][j] = j;

  for (let i = 1; i <= m; i++) {
    for (let j = 1; j <= n; j++) {
      const keepOrReplace = distance[i - 1][j - 1] + (word1[i - 1] === word2[j - 1] ? 0 : 1);
      const remove = distance[i - 1][j] + 1;
      const insert = distance[i][j - 1] + 1;
      distance[i][j] = Math.min(keepOrReplace, remove, insert);
    }
  }
  return distance[m][n];
}
