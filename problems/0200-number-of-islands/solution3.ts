/**
 * Count each island at its first cell, and sink the whole island (turn it into water) with BFS.
 *
 * Time O(m · n), space O(m · n) for the queue.
 */
export function numIslands(grid: string[][]): number {
  const steps = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];

  function sink(startRow: number, startColumn: number): void {
    grid[startRow][startColumn] = '0';
    const queue = [[startRow, startColumn]];
    for (const [row, column] of queue) {
      for (const [down, right] of steps) {
        if (grid[row + down]?.[column + right] !== '1') continue;
        // Sink it as it joins the queue, so that no other neighbour adds it again.
        grid[row + down][column + right] = '0';
        queue.push([row + down, column + right]);
      }
    }
  }

  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < grid[0].length; column++) {
      if (grid[row][column] !== '1') continue;
      islands++;
      sink(row, column);
    }
  }
  return islands;
}
