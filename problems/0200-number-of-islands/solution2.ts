/**
 * Union-find. Each land cell starts as an island of its own, and each union of two different
 * islands reduces the count by one.
 *
 * Time O(m · n · log(m · n)), space O(m · n).
 */
export function numIslands(grid: string[][]): number {
  const columns = grid[0].length;
  const parent = Array.from({ length: grid.length * columns }, (_, cell) => cell);

  function find(cell: number): number {
    while (parent[cell] !== cell) {
      parent[cell] = parent[parent[cell]];
      cell = parent[cell];
    }
    return cell;
  }

  function union(a: number, b: number): boolean {
    const rootA = find(a);
    const rootB = find(b);
    parent[rootA] = rootB;
    return rootA !== rootB;
  }

  let islands = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < columns; column++) {
      if (grid[row][column] !== '1') continue;
      islands++;
      const cell = row * columns + column;
      if (row > 0 && grid[row - 1][column] === '1' && union(cell, cell - columns)) islands--;
      if (column > 0 && grid[row][column - 1] === '1' && union(cell, cell - 1)) islands--;
    }
  }
  return islands;
}
