import { anyOrder, array, int, ints, pair, range, sorted, spec } from 'interview-kata/spec';

/** Every k for which the k-th distance is less than the next one. */
function clearCuts(points: number[][]): number[] {
  const distances = sorted(points.map(([x, y]) => x * x + y * y));
  return range(points.length, 1).filter((k) => distances[k - 1] !== distances[k]);
}

function cutInTheMiddle(points: number[][]): { points: number[][]; k: number } {
  return { points, k: clearCuts(points).find((k) => 2 * k >= points.length)! };
}

export default spec({
  entry: 'kClosest',
  params: { points: array(pair(-1e4, 1e4), { length: [1, 1e4] }), k: int(1, 1e4) },
  returns: array(array(int())),
  check: anyOrder(),
  rules: {
    'k <= points.length': ({ points, k }) => k <= points.length,
    'no point outside the answer ties with one inside': ({ points, k }) =>
      clearCuts(points).includes(k),
  },
  edges: {
    'only the origin': 'points = [[0,0]], k = 1 => [[0,0]]',
    'the distance is a straight line': 'points = [[3,3],[0,5]], k = 1 => [[3,3]]',
    'different points at one distance': 'points = [[0,1],[1,0],[2,2]], k = 2 => [[0,1],[1,0]]',
    'the same point twice': 'points = [[1,1],[5,5],[1,1]], k = 2 => [[1,1],[1,1]]',
    'the distances differ by a tiny fraction':
      'points = [[10000,1],[-10000,0]], k = 1 => [[-10000,0]]',
  },
  random(random, draw) {
    const { points } = draw();
    return { points, k: random.pick(clearCuts(points)) };
  },
  large: {
    'scattered points': (random) =>
      cutInTheMiddle(random.array(1e4, () => ints(2, -1e4, 1e4, random))),
    'from near to far': () => cutInTheMiddle(range(1e4).map((i) => [i, 1])),
    'from far to near, and all are wanted': () => ({
      points: range(1e4, 1e4, -1).map((i) => [0, i]),
      k: 1e4,
    }),
    'only two distances': () => cutInTheMiddle(range(1e4).map((i) => [i % 2, 1])),
  },
  growth: {
    n: 'points.length',
    target: 'n',
    expected: 'n log n',
    input: (n, random) => cutInTheMiddle(random.array(n, () => ints(2, -1e4, 1e4, random))),
  },
});
