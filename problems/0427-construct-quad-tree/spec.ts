import {
  digitGrid,
  grid,
  gridOf,
  int,
  quadTree,
  type Random,
  repeated,
  spec,
} from 'interview-kata/spec';

const INNER = [0, 1];
const ZERO = [1, 0];
const ONE = [1, 1];

/** A grid made of squares of one value, of many sizes. */
function patchwork(side: number, splitChance: number, random: Random): number[][] {
  const half = side / 2;
  const quarter = (): number[][] => {
    if (half > 1 && random.chance(splitChance)) return patchwork(half, splitChance, random);
    const value = random.int(0, 1);
    return gridOf(half, half, () => value);
  };
  const quarters = gridOf(2, 2, quarter);
  return gridOf(
    side,
    side,
    (row, column) =>
      quarters[Math.floor(row / half)][Math.floor(column / half)][row % half][column % half],
  );
}

function chessboard(side: number): number[][] {
  return gridOf(side, side, (row, column) => (row + column) % 2);
}

export default spec({
  entry: 'construct',
  params: { grid: grid(int(0, 1), { rows: [1, 64], square: true }) },
  returns: quadTree(),
  rules: { 'n is a power of two': ({ grid }) => Number.isInteger(Math.log2(grid.length)) },
  edges: {
    'a single 0': { input: { grid: [[0]] }, output: [ZERO] },
    'a single 1': { input: { grid: [[1]] }, output: [ONE] },
    'equal cells make one leaf': 'grid = [[0,0],[0,0]] => [[1,0]]',
    'top right comes before bottom left': 'grid = [[0,1],[0,0]] => [[0,1],[1,0],[1,1],[1,0],[1,0]]',
    'only a middle cell differs':
      'grid = [[1,1,1,1],[1,0,1,1],[1,1,1,1],[1,1,1,1]] => [[0,1],[0,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,1],[1,0]]',
    'four equal quarters that are not leaves': {
      input: { grid: digitGrid('1010', '0000', '1010', '0000') },
      output: [...repeated(5, INNER), ...repeated(4, [ONE, ZERO, ZERO, ZERO]).flat()],
    },
  },
  random(random) {
    const side = random.pick([2, 4, 4, 4, 8, 8, 16]);
    const cells = patchwork(side, random.pick([0, 0.3, 0.6]), random);
    if (random.chance(0.4)) random.pick(cells)[random.int(0, side - 1)] ^= 1;
    return { grid: cells };
  },
  large: {
    'a chessboard, where nothing merges': () => ({ grid: chessboard(64) }),
    'one value, where everything merges': () => ({ grid: gridOf(64, 64, () => 1) }),
    'only the last cell differs': () => ({
      grid: gridOf(64, 64, (row, column) => (row + column === 126 ? 1 : 0)),
    }),
    'squares of every size': (random) => ({ grid: patchwork(64, 0.7, random) }),
  },
  *shrink({ grid }) {
    const half = grid.length / 2;
    if (half < 1) return;
    for (const top of [0, half]) {
      for (const left of [0, half]) {
        yield { grid: gridOf(half, half, (row, column) => grid[top + row][left + column]) };
      }
    }
    yield { grid: gridOf(half, half, (row, column) => grid[2 * row][2 * column]) };
  },
  growth: {
    n: 'grid.length',
    target: 'n^2',
    input: (n) => ({ grid: chessboard(n) }),
    sizes: [4, 256],
  },
});
