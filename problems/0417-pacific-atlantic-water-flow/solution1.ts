/**
 * Pour water on each cell in turn, and follow it downhill to see which oceans it reaches.
 *
 * Time O((m · n)²), space O(m · n).
 */
export function pacificAtlantic(heights: number[][]): number[][] {
  const rows = heights.length;
  const columns = heights[0].length;
  const steps = [
    [-1, 0],
    [1, 0],
    [0, -1],
    [0, 1],
  ];

  function reachesBoth(start: number): boolean {
    let reachesPacific = false;
    let reachesAtlantic = false;
    const wet = new Set([start]);
    for (const cell of wet) {
      const row = Math.floor(cell / columns);
      const column = cell % columns;
      reachesPacific ||= row === 0 || column === 0;
      reachesAtlantic ||= row === rows - 1 || column === columns - 1;
      if (reachesPacific && reachesAtlantic) return true;
      for (const [down, right] of steps) {
        const height = heights[row + down]?.[column + right] ?? Infinity;
        if (height <= heights[row][column]) wet.add(cell + down * columns + right);
      }
    }
    return false;
  }

  const cells: number[][] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (reachesBoth(row * columns + column)) cells.push([row, column]);
    }
  }
  return cells;
}
