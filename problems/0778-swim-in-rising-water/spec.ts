import { grid, gridOf, int, isUnique, type Random, range, sideOf, spec } from 'interview-kata/spec';

/** Replaces each number with its rank, which makes any square a valid grid. */
function ranked(scores: number[][]): number[][] {
  const n = scores.length;
  const flat = scores.flat();
  const heights = range(n * n);
  range(n * n)
    .sort((a, b) => flat[a] - flat[b])
    .forEach((cell, rank) => (heights[cell] = rank));
  return gridOf(n, n, (row, column) => heights[row * n + column]);
}

/** Low ground winds from side to side between high walls. */
function winding(n: number, random: Random): number[][] {
  return ranked(
    gridOf(n, n, (row, column) => {
      const isLow = row % 2 === 0 || row === n - 1 || column === (row % 4 === 1 ? n - 1 : 0);
      return random.fraction() + (isLow ? 0 : 1);
    }),
  );
}

/** The corners are the lowest cells, so the answer depends on the route. */
function withLowCorners(n: number, random: Random): number[][] {
  const scores = gridOf(n, n, () => random.fraction());
  scores[0][0] = scores[n - 1][n - 1] = -1;
  return ranked(scores);
}

export default spec({
  entry: 'swimInWater',
  params: { grid: grid(int(0, 2499), { rows: [1, 50], square: true }) },
  returns: int(),
  rules: {
    'grid[i][j] < n^2': (input) => input.grid.flat().every((it) => it < input.grid.length ** 2),
    'no two cells have the same height': (input) => isUnique(input.grid.flat()),
  },
  edges: {
    'one cell': 'grid = [[0]] => 0',
    'the start is the highest cell': 'grid = [[3,2],[0,1]] => 3',
    'a diagonal step is not allowed': 'grid = [[0,2],[3,1]] => 2',
    'the best route goes up':
      'grid = [[0,24,12,11,10],[1,23,13,17,9],[2,22,14,18,8],[3,21,15,19,7],[4,5,16,20,6]] => 16',
  },
  random(random) {
    const n = random.int(2, 7);
    if (random.chance(0.2)) return { grid: ranked(gridOf(n, n, () => random.fraction())) };
    return { grid: random.chance(0.2) ? winding(n, random) : withLowCorners(n, random) };
  },
  *shrink({ grid: rows }) {
    for (const i of rows.keys())
      yield { grid: ranked(rows.toSpliced(i, 1).map((row) => row.toSpliced(i, 1))) };
  },
  large: {
    'a winding route': (random) => ({ grid: winding(50, random) }),
    'rough ground': (random) => ({ grid: withLowCorners(50, random) }),
    'the end is the highest cell': () => ({
      grid: gridOf(50, 50, (row, column) => 50 * row + column),
    }),
  },
  growth: {
    n: 'the number of cells',
    target: 'n log n',
    input: (n, random) => ({ grid: winding(sideOf(n), random) }),
  },
});
