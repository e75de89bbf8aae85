/**
 * Exponential search: double the version until it is bad, then search inside the last jump.
 *
 * Time O(log b) where b is the first bad version, space O(1).
 */
export function solution(isBadVersion: (version: number) => boolean) {
  return function (n: number): number {
    let good = 0;
    let bad = 1;
    while (!isBadVersion(bad)) {
      good = bad;
      bad = Math.min(2 * bad, n);
    }

    while (bad - good > 1) {
      const middle = Math.floor((good + bad) / 2);
      if (isBadVersion(middle)) bad = middle;
      else good = middle;
    }
    return bad;
  };
}
