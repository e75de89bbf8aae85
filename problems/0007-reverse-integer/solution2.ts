/**
 * Move digits from the end of x to the end of the answer, and check for room before each move.
 *
 * Time O(log |x|), space O(1).
 */
export function reverse(x: number): number {
  const limit = Math.trunc((2 ** 31 - 1) / 10);
  let reversed = 0;
  while (x !== 0) {
    // Exactly at the limit there is still room, because a tenth digit of x can only be 1 or 2.
    if (Math.abs(reversed) > limit) return 0;
    // % keeps the sign and trunc rounds towards zero, so a negative x needs no special case.
    reversed = reversed * 10 + (x % 10);
    x = Math.trunc(x / 10);
  }
  return reversed;
}
