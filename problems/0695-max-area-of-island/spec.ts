import { grid, gridOf, int, isOnWindingPath, sideOf, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxAreaOfIsland',
  params: { grid: grid(int(0, 1), { rows: [1, 50], columns: [1, 50] }) },
  returns: int(),
  edges: {
    'one cell of land': 'grid = [[1]] => 1',
    'corners do not join': 'grid = [[1,0],[0,1]] => 1',
    'an island turns back up': 'grid = [[1,0,1],[1,1,1]] => 5',
    'a block is counted once': 'grid = [[1,1],[1,1]] => 4',
    'the end of a row does not touch the start of the next': 'grid = [[0,0,1],[1,0,0]] => 1',
  },
  large: {
    'all land': () => ({ grid: gridOf(50, 50, () => 1) }),
    'one winding island': () => ({
      grid: gridOf(50, 50, (row, column) => Number(isOnWindingPath(row, column, 50))),
    }),
    'the most islands': () => ({ grid: gridOf(50, 50, (row, column) => (row + column) % 2) }),
    'the largest island comes after a thousand others': () => ({
      grid: gridOf(50, 50, (row, column) => (row === 49 ? 1 : (row + column) % 2)),
    }),
    'ragged coasts': (random) => ({ grid: gridOf(50, 50, () => Number(random.chance(0.6))) }),
  },
  growth: {
    n: 'the number of cells',
    target: 'n',
    input: (n) => ({ grid: gridOf(sideOf(n), sideOf(n), () => 1) }),
    sizes: [64, 32_768],
  },
});
