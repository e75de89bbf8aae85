/**
 * Run one BFS for each of the g gates, and lower every distance that it can improve.
 *
 * Time O(g · m · n), space O(m · n).
 */
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function wallsAndGates(rooms: number[][]): void {
  function spreadFrom(gateRow: number, gateColumn: number): void {
    const queue = [[gateRow, gateColumn]];
    for (const [row, column] of queue) {
      const distance = rooms[row][column] + 1;
      for (const [down, right] of STEPS) {
        const r = row + down;
        const c = column + right;
        if ((rooms[r]?.[c] ?? -1) <= distance) continue;
        rooms[r][c] = distance;
        queue.push([r, c]);
      }
    }
  }

  for (let row = 0; row < rooms.length; row++) {
    for (let column = 0; column < rooms[0].length; column++) {
      if (rooms[row][column] === 0) spreadFrom(row, column);
    }
  }
}
