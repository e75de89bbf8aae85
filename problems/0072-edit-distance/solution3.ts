/**
 * Fill the table of distances between prefixes a row at a time, keeping only the row above.
 *
 * Time O(m · n), space O(n).
 */
export function minDistance(word1: string, word2: string): number {
  let above = Array.from({ length: word2.length + 1 }, (_, j) => j);
  for (let i = 1; i <= word1.length; i++) {
    const row = [i];
    for (let j = 1; j <= word2.length; j++) {
      const keepOrReplace = above[j - 1] + (word1[i - 1] === word2[j - 1] ? 0 : 1);
      const remove = above[j] + 1;
      const insert = row[j - 1] + 1;
      row.push(Math.min(keepOrReplace, remove, insert));
    }
    above = row;
  }
  return above[word2.length];
}
