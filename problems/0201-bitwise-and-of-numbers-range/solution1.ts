/**
 * Shift both ends right until they are equal. What is left is their common prefix.
 *
 * Time O(log right), space O(1).
 */
export function rangeBitwiseAnd(left: number, right: number): number {
  let shift = 0;
  while (left !== right) {
    left >>= 1;
    right >>= 1;
    shift++;
  }
  return left << shift;
}
