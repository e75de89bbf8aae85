/**
 * Take the next letter from either string, and remember the result for each pair of positions.
 *
 * Time O(m · n), space O(m · n).
 */
export function isInterleave(s1: string, s2: string, s3: string): boolean {
  if (s1.length + s2.length !== s3.length) return false;
  const memo = Array.from(
    { length: s1.length + 1 },
    () => new Array<boolean | undefined>(s2.length + 1),
  );

  function canFinish(i: number, j: number): boolean {
    if (i + j === s3.length) return true;
    const letter = s3[i + j];
    return (memo[i][j] ??=
      (s1[i] === letter && canFinish(i + 1, j)) || (s2[j] === letter && canFinish(i, j + 1)));
  }

  return canFinish(0, 0);
}
