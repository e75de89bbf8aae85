/**
 * Clear the lowest 1 bit of right until it is at most left. What remains is their common prefix.
 *
 * Time O(log right), space O(1).
 */
export function rangeBitwiseAnd(left: number, right: number): number {
  while (right > left) right &= right - 1;
  return right;
}
