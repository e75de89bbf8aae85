import { int, ints, list, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'rotateRight',
  params: { head: list(int(-100, 100), { length: [0, 500] }), k: int(0, 2e9) },
  returns: list(int()),
  edges: {
    'an empty list': 'head = [], k = 1 => []',
    'one node': 'head = [0], k = 99 => [0]',
    'no rotation': 'head = [1,2], k = 0 => [1,2]',
    'one full turn': 'head = [1,2,3], k = 3 => [1,2,3]',
    'one short of a full turn': 'head = [-100,0,100], k = 2 => [0,100,-100]',
    'more than two full turns': 'head = [1,2,3], k = 7 => [3,1,2]',
  },
  large: {
    'the greatest k': (random) => ({ head: ints(499, -100, 100, random), k: 2e9 }),
    'one short of many full turns': (random) => ({
      head: ints(500, -100, 100, random),
      k: 2e9 - 1,
    }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n) => ({ head: range(n), k: n + (n >> 1) }),
  },
});
