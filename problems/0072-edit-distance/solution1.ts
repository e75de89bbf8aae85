/**
 * Compare the first letters. Equal ones are kept; otherwise try all three edits, and remember the
 * distance for each pair of suffixes.
 *
 * Time O(m · n), space O(m · n).
 */
export function minDistance(word1: string, word2: string): number {
  const known = Array.from(word1, () => new Array<number | undefined>(word2.length));

  function distance(i: number, j: number): number {
    if (i === word1.length) return word2.length - j;
    if (j === word2.length) return word1.length - i;
    if (word1[i] === word2[j]) return (known[i][j] ??= distance(i + 1, j + 1));
    return (known[i][j] ??=
      1 + Math.min(distance(i + 1, j + 1), distance(i + 1, j), distance(i, j + 1)));
  }

  return distance(0, 0);
}
