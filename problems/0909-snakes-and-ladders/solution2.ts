/**
 * List the cells by square number, and run BFS over the squares on which a move can end.
 *
 * Time O(n²), space O(n²).
 */
export function snakesAndLadders(board: number[][]): number {
  const rows = board.toReversed().map((cells, row) => (row % 2 === 0 ? cells : cells.toReversed()));
  // There is no square 0.
  const jumps = [-1, ...rows.flat()];
  const last = jumps.length - 1;

  const moves = new Array<number>(last + 1).fill(-1);
  moves[1] = 0;
  const queue = [1];
  for (const square of queue) {
    for (let landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
      const end = jumps[landing] === -1 ? landing : jumps[landing];
      if (moves[end] !== -1) continue;
      moves[end] = moves[square] + 1;
      queue.push(end);
    }
  }
  return moves[last];
}
