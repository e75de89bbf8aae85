import { grid, gridOf, int, range, sideOf, spec } from 'interview-kata/spec';

/** `jumps` maps the start of each snake or ladder to its end. */
function boardOf(n: number, jumps: Record<number, number>): { board: number[][] } {
  const squareAt = (row: number, column: number): number =>
    row * n + (row % 2 === 0 ? column + 1 : n - column);
  return { board: gridOf(n, n, (row, column) => jumps[squareAt(row, column)] ?? -1).reverse() };
}

/** Snakes back to square 1 from `count` squares in a row. */
function snakesFrom(first: number, count: number): Record<number, number> {
  return Object.fromEntries(range(count, first).map((square) => [square, 1]));
}

/** Each square from 7 on leads five squares back, so a move gains only one square. */
function crawl(n: number): { board: number[][] } {
  return boardOf(n, Object.fromEntries(range(n * n - 7, 7).map((square) => [square, square - 5])));
}

export default spec({
  entry: 'snakesAndLadders',
  params: { board: grid(int(-1, 400), { rows: [2, 20], square: true }) },
  returns: int(),
  rules: {
    'each cell is -1 or a square': ({ board }) =>
      board.flat().every((cell) => cell !== 0 && cell <= board.length ** 2),
    'nothing starts on the first or the last square': ({ board }) => {
      const n = board.length;
      return board[n - 1][0] === -1 && board[0][n % 2 === 0 ? 0 : n - 1] === -1;
    },
  },
  edges: {
    'a ladder to the last square': { input: boardOf(3, { 2: 9 }), output: 1 },
    'six snakes block the way': { input: boardOf(3, snakesFrom(2, 6)), output: -1 },
    'only a six gets past': { input: boardOf(3, snakesFrom(2, 5)), output: 2 },
    'one move takes only one ladder': { input: boardOf(4, { 2: 10, 10: 16 }), output: 2 },
    'the second row runs right to left': { input: boardOf(4, { 5: 16 }), output: 1 },
    'every move past square 6 ends on a snake': { input: crawl(5), output: 15 },
    'a roll lands where a ladder has ended before':
      'board = [[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,-1,-1,-1],[-1,-1,25,-1,-1],[-1,8,-1,-1,-1]] => 2',
  },
  random(random) {
    const n = random.length(3, 9);
    const last = n * n;
    const share = random.pick([0.05, 0.2, 0.5, 0.8]);
    const starts = range(last - 2, 2).filter(() => random.chance(share));
    return boardOf(
      n,
      Object.fromEntries(
        starts.map((start) => [start, random.int(1, random.chance(0.5) ? start : last)]),
      ),
    );
  },
  large: {
    'no snakes or ladders': () => boardOf(20, {}),
    'hundreds of moves, one square at a time': () => crawl(20),
    'blocked just before the end': () => boardOf(20, snakesFrom(394, 6)),
    'a ladder is the only way to the end': () => boardOf(20, { ...snakesFrom(394, 6), 390: 400 }),
  },
  growth: {
    n: 'the number of squares',
    target: 'n',
    input: (n) => boardOf(sideOf(n), {}),
    sizes: [64, 65_536],
  },
});
