/**
 * Run one BFS from all the zeros together. The first visit to a cell is by a shortest path.
 *
 * Time O(m · n), space O(m · n).
 */
const UNKNOWN = -1;
const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

export function updateMatrix(mat: number[][]): number[][] {
  const distances = mat.map((cells) => cells.map((cell): number => (cell === 0 ? 0 : UNKNOWN)));
  const queue: number[][] = [];
  for (let row = 0; row < mat.length; row++) {
    for (let column = 0; column < mat[0].length; column++) {
      if (mat[row][column] === 0) queue.push([row, column]);
    }
  }

  // The loop also reaches the cells that are pushed while it runs.
  for (const [row, column] of queue) {
    for (const [down, right] of STEPS) {
      const r = row + down;
      const c = column + right;
      if (distances[r]?.[c] !== UNKNOWN) continue;
      distances[r][c] = distances[row][column] + 1;
      queue.push([r, c]);
    }
  }
  return distances;
}
