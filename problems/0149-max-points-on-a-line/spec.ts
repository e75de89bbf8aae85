import { array, int, pair, type Random, range, spec } from 'interview-kata/spec';

function withoutRepeats(points: number[][]): number[][] {
  return [...new Map(points.map((point) => [point.join(), point])).values()];
}

/** Three of these are rarely on one line, so almost every slope is new. */
function scattered(count: number, random: Random): { points: number[][] } {
  const xs = random.shuffle(range(count, -1e4, Math.floor(2e4 / count)));
  return { points: xs.map((x) => [x, random.int(-1e4, 1e4)]) };
}

/** Points on one line, with uneven gaps between them. */
function onALine(count: number, random: Random): number[][] {
  const [x, y] = [random.value(-5000, 5000), random.value(-5000, 5000)];
  const reach = random.pick([1, 3, 12, 600]);
  const [dx, dy] = [random.int(-reach, reach), random.int(-reach, reach)];
  return random.array(count, () => random.int(-8, 8)).map((step) => [x + step * dx, y + step * dy]);
}

/** Neighbours on one line, and a far point that just misses it. Its slopes to them barely differ. */
function almostOnALine(random: Random): number[][] {
  const rise = random.int(0, 1);
  const neighbours = range(random.int(2, 4), random.int(9000, 9996)).map((x) => [x, rise * x + 2]);
  const [flipX, flipY] = [random.pick([-1, 1]), random.pick([-1, 1])];
  const points = [[-1e4, rise === 0 ? 1 : -1e4], ...neighbours].map(([x, y]) => [
    flipX * x,
    flipY * y,
  ]);
  return random.pick([points, points.map(([x, y]) => [y, x])]);
}

export default spec({
  entry: 'maxPoints',
  params: { points: array(pair(-1e4, 1e4), { length: [1, 300], unique: true }) },
  returns: int(),
  edges: {
    'one point': 'points = [[0,0]] => 1',
    'two points': 'points = [[-10000,10000],[10000,-10000]] => 2',
    'a vertical line whose middle point comes first': 'points = [[2,0],[2,5],[2,-3]] => 3',
    'a horizontal line has the slopes 0 and -0': 'points = [[0,2],[5,2],[-3,2]] => 3',
    'a falling line whose middle point comes first': 'points = [[0,0],[2,-3],[-4,6]] => 3',
    'vertical is not horizontal, and parallel lines differ':
      'points = [[0,0],[0,1],[1,0],[1,1]] => 2',
    'opposite slopes differ': 'points = [[0,0],[1,1],[1,-1]] => 2',
    'two directions whose digits join to the same text': 'points = [[0,0],[1,11],[11,1]] => 2',
    'two slopes differ by less than 10^-8':
      'points = [[-10000,-10000],[9999,9998],[10000,9999]] => 2',
  },
  random(random) {
    if (random.chance(0.125)) return { points: random.shuffle(almostOnALine(random)) };
    const lines = random.array(random.int(1, 3), () => onALine(random.length(1, 8), random));
    const others = random.array(random.length(0, 8), () => [
      random.value(-1e4, 1e4),
      random.value(-1e4, 1e4),
    ]);
    return { points: random.shuffle(withoutRepeats([...lines.flat(), ...others])) };
  },
  large: {
    'almost every slope is new': (random) => scattered(300, random),
    'all on one line': (random) => ({
      points: random.shuffle(range(300, -150)).map((step) => [61 * step, 7 - 37 * step]),
    }),
    'a grid has many long lines': (random) => ({
      points: random.shuffle(range(300)).map((i) => [i % 15, Math.floor(i / 15)]),
    }),
  },
  growth: { n: 'points.length', target: 'n^2', sizes: [16, 512], input: scattered },
});
