import { grid, gridOf, gridSize, int, sideOf, spec } from 'interview-kata/spec';

function countPaths(obstacleGrid: number[][]): number {
  const paths = obstacleGrid[0].map((_, column): number => (column === 0 ? 1 : 0));
  for (const cells of obstacleGrid) {
    for (const [i, cell] of cells.entries()) paths[i] = cell ? 0 : paths[i] + (paths[i - 1] ?? 0);
  }
  return paths[paths.length - 1];
}

/** Open, except that the last cell can be reached only along the top row and the right side. */
function deadEnd(side: number): { obstacleGrid: number[][] } {
  return {
    obstacleGrid: gridOf(side, side, (row, column) => Number(row > 0 && column === side - 2)),
  };
}

export default spec({
  entry: 'uniquePathsWithObstacles',
  params: { obstacleGrid: grid(int(0, 1), { rows: [1, 100], columns: [1, 100] }) },
  returns: int(),
  rules: {
    'the answer is at most 2 * 10^9': ({ obstacleGrid }) => countPaths(obstacleGrid) <= 2e9,
  },
  edges: {
    'one free cell': 'obstacleGrid = [[0]] => 1',
    'the start is blocked': 'obstacleGrid = [[1,0],[0,0]] => 0',
    'the end is blocked': 'obstacleGrid = [[0,0],[0,1]] => 0',
    'an obstacle cuts the only row': 'obstacleGrid = [[0,1,0]] => 0',
    'an obstacle cuts the first column': 'obstacleGrid = [[0,0],[1,0],[0,0]] => 1',
  },
  random(random) {
    const share = random.pick([0.05, 0.1, 0.25]);
    return { obstacleGrid: gridOf(...gridSize(100, random), () => Number(random.chance(share))) };
  },
  large: {
    'countless paths lead to a dead end': () => deadEnd(100),
    'countless paths lead back to a wall': () => ({
      obstacleGrid: gridOf(100, 100, (row, column) => Number(row < 99 && column === 1)),
    }),
    'over a billion paths': () => ({ obstacleGrid: gridOf(17, 18, () => 0) }),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    // A diagonal wall keeps the answer small, and leaves half of the grid to search from either end.
    input(n) {
      const side = sideOf(n);
      return { obstacleGrid: gridOf(side, side, (row, column) => Number(row + column === side)) };
    },
  },
});
