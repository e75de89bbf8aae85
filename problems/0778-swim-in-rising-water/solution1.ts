/**
 * Binary search on the time. A DFS tests whether the cells under water join the two corners.
 *
 * Time O(n² log n), space O(n²).
 */
export function swimInWater(grid: number[][]): number {
  const n = grid.length;

  function canFinish(row: number, column: number, time: number, seen: Set<number>): boolean {
    if (row < 0 || row >= n || column < 0 || column >= n) return false;
    if (grid[row][column] > time || seen.has(row * n + column)) return false;
    if (row === n - 1 && column === n - 1) return true;
    seen.add(row * n + column);
    return (
      canFinish(row + 1, column, time, seen) ||
      canFinish(row, column + 1, time, seen) ||
      canFinish(row - 1, column, time, seen) ||
      canFinish(row, column - 1, time, seen)
    );
  }

  let low = 0;
  let high = n * n - 1;
  while (low < high) {
    const time = Math.floor((low + high) / 2);
    if (canFinish(0, 0, time, new Set())) high = time;
    else low = time + 1;
  }
  return low;
}
