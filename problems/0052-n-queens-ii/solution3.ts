/**
 * Hold the next row's attacked squares in bit masks, and visit only the free ones. Every
 * arrangement has a mirror image, so the first queen needs only half of its row.
 *
 * Time O(n!), space O(n).
 */
export function totalNQueens(n: number): number {
  const wholeRow = (1 << n) - 1;

  function countFrom(
    choices: number,
    cols: number,
    diagonals: number,
    antiDiagonals: number,
  ): number {
    if (cols === wholeRow) return 1;
    let count = 0;
    let free = choices & ~(cols | diagonals | antiDiagonals);
    while (free !== 0) {
      const queen = free & -free; // The lowest set bit.
      free ^= queen;
      // One row down, a diagonal's attack has moved one column sideways.
      count += countFrom(
        wholeRow,
        cols | queen,
        (diagonals | queen) << 1,
        (antiDiagonals | queen) >> 1,
      );
    }
    return count;
  }

  const half = Math.floor(n / 2);
  const leftHalf = (1 << half) - 1;
  // The middle column mirrors onto itself, so its arrangements must not be doubled.
  const middle = n % 2 === 1 ? 1 << half : 0;
  return 2 * countFrom(leftHalf, 0, 0, 0) + countFrom(middle, 0, 0, 0);
}
