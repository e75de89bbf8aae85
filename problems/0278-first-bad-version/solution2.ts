/**
 * Binary search for the border between the good versions and the bad ones.
 *
 * Time O(log n), space O(1).
 */
export function solution(isBadVersion: (version: number) => boolean) {
  return function (n: number): number {
    let low = 1;
    let high = n;
    while (low < high) {
      // Not `>> 1`: the sum may not fit in a signed 32-bit integer.
      const middle = Math.floor((low + high) / 2);
      if (isBadVersion(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}
