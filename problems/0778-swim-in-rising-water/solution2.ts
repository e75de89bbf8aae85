/**
 * Dijkstra's algorithm, where a route costs its highest cell: always enter the lowest cell next to
 * the area reached so far.
 *
 * Time O(n² log n), space O(n²).
 */
export function swimInWater(grid: number[][]): number {
  const n = grid.length;
  const seen = grid.map((row) => row.map(() => false));
  const border = new MinPriorityQueue<number[]>(([row, column]) => grid[row][column]);
  border.enqueue([0, 0]);
  seen[0][0] = true;

  let time = 0;
  while (true) {
    const [row, column] = border.dequeue()!;
    time = Math.max(time, grid[row][column]);
    if (row === n - 1 && column === n - 1) return time;
    for (const [r, c] of [
      [row + 1, column],
      [row, column + 1],
      [row - 1, column],
      [row, column - 1],
    ]) {
      if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) continue;
      seen[r][c] = true;
      border.enqueue([r, c]);
    }
  }
}
