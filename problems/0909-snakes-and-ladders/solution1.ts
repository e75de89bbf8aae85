/**
 * Try every move from every square, and repeat until no count improves.
 *
 * Time O(n⁴), space O(n²).
 */
export function snakesAndLadders(board: number[][]): number {
  const rows = board.toReversed().map((cells, row) => (row % 2 === 0 ? cells : cells.toReversed()));
  const jumps = [-1, ...rows.flat()];
  const last = jumps.length - 1;
  const moves = new Array<number>(last + 1).fill(Infinity);
  moves[1] = 0;

  let hasImproved = true;
  while (hasImproved) {
    hasImproved = false;
    for (let square = 1; square < last; square++) {
      for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
        const end = jumps[landing] === -1 ? landing : jumps[landing];
        if (moves[square] + 1 >= moves[end]) continue;
        moves[end] = moves[square] + 1;
        hasImproved = true;
      }
    }
  }
  return moves[last] === Infinity ? -1 : moves[last];
}
