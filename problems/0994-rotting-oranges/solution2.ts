/**
 * Search breadth first from all the rotten oranges at once. Each layer of the search is a minute.
 *
 * Time O(m · n), space O(m · n).
 */
export function orangesRotting(grid: number[][]): number {
  const FRESH = 1;
  const ROTTEN = 2;
  const steps = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];

  let fresh = 0;
  let front: number[][] = [];
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      if (grid[row][column] === FRESH) fresh++;
      if (grid[row][column] === ROTTEN) front.push([row, column]);
    }
  }

  let minutes = 0;
  while (fresh > 0 && front.length > 0) {
    const next: number[][] = [];
    for (const [row, column] of front) {
      for (const [down, right] of steps) {
        if (grid[row + down]?.[column + right] !== FRESH) continue;
        grid[row + down][column + right] = ROTTEN;
        next.push([row + down, column + right]);
      }
    }
    fresh -= next.length;
    front = next;
    minutes++;
  }
  return fresh === 0 ? minutes : -1;
}
