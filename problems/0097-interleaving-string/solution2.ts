/**
 * Work out which pairs of prefixes can make a prefix of s3, and keep one row of that table.
 *
 * Time O(m · n), space O(n).
 */
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  if (s1.length + s2.length !== s3.length) return false;

  const fits = new Array<boolean>(s2.length + 1).fill(false);
  fits[0] = true;
  for (let i = 0; i <= s1.length; i++) {
    for (let j = 0; j <= s2.length; j++) {
      if (i + j === 0) continue;
      const letter = s3[i + j - 1];
      const fromFirst = i > 0 && fits[j] && s1[i - 1] === letter;
      const fromSecond = j > 0 && fits[j - 1] && s2[j - 1] === letter;
      fits[j] = fromFirst || fromSecond;
    }
  }
  return fits[s2.length];
}
