/**
 * A combination either leaves n out, or is a smaller combination with n added.
 *
 * Time O((n + k²) · C(n, k)), space O(n + k · C(n, k)), where C(n, k) is the number of
 * combinations.
 */
export function combine(n: number, k: number): number[][] {
  if (k === 0) return [[]];
  if (k === n) return [Array.from({ length: n }, (_, index) => index + 1)];
  const withLast = combine(n - 1, k - 1).map((rest) => [...rest, n]);
  return combine(n - 1, k).concat(withLast);
}
