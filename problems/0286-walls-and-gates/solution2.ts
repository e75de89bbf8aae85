/**
 * Run one BFS from all the gates together. The first visit to a room is by a shortest path.
 *
 * Time O(m · n), space O(m · n).
 */
const EMPTY = 2 ** 31 - 1;
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function wallsAndGates(rooms: number[][]): void {
  const queue: number[][] = [];
  for (let row = 0; row < rooms.length; row++) {
    for (let column = 0; column < rooms[0].length; column++) {
      if (rooms[row][column] === 0) queue.push([row, column]);
    }
  }

  // The loop also reaches the rooms that are pushed while it runs.
  for (const [row, column] of queue) {
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (rooms[r]?.[c] !== EMPTY) continue;
      rooms[r][c] = rooms[row][column] + 1;
      queue.push([r, c]);
    }
  }
}
