import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'carFleet',
  params: {
    target: int(1, 1e6),
    position: array(int(0, 1e6 - 1), { length: [1, 1e5], unique: true }),
    speed: array(int(1, 1e6), { length: [1, 1e5] }),
  },
  returns: int(),
  rules: {
    'position and speed have the same length': ({ position, speed }) =>
      position.length === speed.length,
    'position[i] < target': ({ target, position }) => position.every((it) => it < target),
  },
  slowReferences: ['solution1'],
  edges: {
    'the shortest road': 'target = 1, position = [0], speed = [1] => 1',
    'they meet exactly at the target': 'target = 10, position = [0,5], speed = [2,1] => 1',
    'they would meet after the target': 'target = 9, position = [0,5], speed = [2,1] => 2',
    'the times differ by a fraction': 'target = 10, position = [6,5], speed = [3,3] => 2',
    'the car ahead is itself held up': 'target = 10, position = [0,4,6], speed = [5,6,1] => 1',
    '9 sorts before 10': 'target = 20, position = [9,10], speed = [1,5] => 2',
    'the times differ by about 10^-12':
      'target = 1000000, position = [2,1], speed = [999999,1000000] => 2',
    'the greatest position': 'target = 1000000, position = [999999,0], speed = [1,1000000] => 1',
  },
  random(random) {
    const count = random.length(1, 30);
    const position = random.distinct(count, 0, 1e6 - 1);
    const target = Math.min(1e6, Math.max(...position) + random.int(1, 12));
    return { target, position, speed: random.array(count, () => random.value(1, 1e6)) };
  },
  large: {
    'no car catches up': () => ({ target: 1e6, position: range(1e5), speed: repeated(1e5, 1) }),
    'one slow car holds up all the others': () => ({
      target: 1e6,
      position: range(3e4, 3e4, -1),
      speed: range(3e4, 1),
    }),
    'cars in no order': (random) => ({
      target: 1e6,
      position: random.shuffle(range(4e4, 0, 25)),
      speed: ints(4e4, 900, 999, random),
    }),
  },
  growth: {
    n: 'position.length',
    target: 'n log n',
    input: (n, random) => ({
      target: 2 * n,
      position: random.shuffle(range(n)),
      speed: repeated(n, 1),
    }),
  },
});
