import { array, gridOf, int, pair, type Random, range, spec } from 'interview-kata/spec';

/** The x values differ, so the points do. */
function scattered(count: number, random: Random): number[][] {
  return random.distinct(count, -1e6, 1e6).map((x) => [x, random.int(-1e6, 1e6)]);
}

/** Tight groups that are far apart, so some links join points that are not near each other. */
function clusters(count: number, size: number, random: Random): number[][] {
  const points = random.distinct(count, -900, 900).flatMap((column) => {
    const y = random.int(-9e5, 9e5);
    return range(size, 1000 * column).map((x) => [x, y + random.int(0, size)]);
  });
  return random.shuffle(points);
}

export default spec({
  entry: 'minCostConnectPoints',
  params: { points: array(pair(-1e6, 1e6), { length: [1, 1000], unique: true }) },
  returns: int(),
  edges: {
    'one point': 'points = [[0,0]] => 0',
    'opposite corners': 'points = [[-1000000,-1000000],[1000000,1000000]] => 4000000',
    'two pairs that are far apart': 'points = [[0,0],[1,0],[10,0],[11,0]] => 11',
    'a star beats a chain': 'points = [[0,0],[1,0],[-1,0],[0,1],[0,-1]] => 4',
    'the three cheapest links make a cycle': 'points = [[0,0],[1,0],[0,1],[9,9]] => 19',
  },
  large: {
    'the most points, in a line': () => ({ points: range(1000).map((i) => [i, 1000 - i]) }),
    'scattered widely': (random) => ({ points: scattered(300, random) }),
    'two groups that are far apart': (random) => ({ points: clusters(2, 210, random) }),
    'a lattice full of ties': () => ({ points: gridOf(17, 17, (x, y) => [x, y]).flat() }),
  },
  growth: {
    n: 'points.length',
    target: 'n^2',
    input: (n, random) => ({ points: scattered(n, random) }),
    sizes: [16, 512],
  },
});
