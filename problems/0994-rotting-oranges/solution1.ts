/**
 * Simulate each minute: first find all the oranges that are about to rot, and only then mark them
 * as rotten.
 *
 * Time O((m · n)²), space O(m · n).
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

  for (let minutes = 0; ; minutes++) {
    const rotting: number[][] = [];
    for (let row = 0; row < grid.length; row++) {
      for (let column = 0; column < grid[0].length; column++) {
        if (grid[row][column] !== FRESH) continue;
        if (steps.some(([down, right]) => grid[row + down]?.[column + right] === ROTTEN)) {
          rotting.push([row, column]);
        }
      }
    }
    if (rotting.length === 0) return grid.flat().includes(FRESH) ? -1 : minutes;
    for (const [row, column] of rotting) grid[row][column] = ROTTEN;
  }
}
