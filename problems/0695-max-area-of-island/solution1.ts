/**
 * Join each land cell to the land above it and on its left, and keep the size of each set.
 *
 * Time O(m · n · log(m · n)), space O(m · n).
 */
export function maxAreaOfIsland(grid: number[][]): number {
  const columns = grid[0].length;
  const size = grid.flat();
  const parent = [...size.keys()];

  function find(cell: number): number {
    return parent[cell] === cell ? cell : find(parent[cell]);
  }

  function union(a: number, b: number): void {
    let [large, small] = [find(a), find(b)];
    if (large === small) return;
    if (size[large] < size[small]) [large, small] = [small, large];
    parent[small] = large;
    size[large] += size[small];
  }

  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < columns; column++) {
      if (grid[row][column] === 0) continue;
      const cell = row * columns + column;
      if (row > 0 && grid[row - 1][column] === 1) union(cell, cell - columns);
      if (column > 0 && grid[row][column - 1] === 1) union(cell, cell - 1);
    }
  }
  return size.reduce((largest, area) => Math.max(largest, area));
}
