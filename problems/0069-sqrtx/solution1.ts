/**
 * Count up while the next square still fits.
 *
 * Time O(√x), space O(1).
 */
export function mySqrt(x: number): number {
  let root = 0;
  while ((root + 1) * (root + 1) <= x) root++;
  return root;
}
