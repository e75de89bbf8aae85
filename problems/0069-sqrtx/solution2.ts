/**
 * Binary search for the greatest integer whose square is at most x.
 *
 * Time O(log x), space O(1).
 */
export function mySqrt(x: number): number {
  let low = 0;
  let high = x;
  while (low < high) {
    // Round up, or `low = middle` would make no progress when two candidates are left.
    const middle = Math.ceil((low + high) / 2);
    if (middle * middle <= x) low = middle;
    else high = middle - 1;
  }
  return low;
}
