import { int, ints, list, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'partition',
  params: { head: list(int(-100, 100), { length: [0, 200] }), x: int(-200, 200) },
  returns: list(int()),
  edges: {
    'an empty list': 'head = [], x = 0 => []',
    'every value is less': 'head = [100,-100], x = 200 => [100,-100]',
    'no value is less': 'head = [100,-100], x = -200 => [100,-100]',
    'x itself keeps its place in the second group': 'head = [3,2,1], x = 2 => [1,3,2]',
    'neither group is sorted': 'head = [5,0,4,-1], x = 1 => [0,-1,5,4]',
  },
  large: {
    'the groups are mixed': (random) => ({ head: ints(200, -100, 100, random), x: 0 }),
    'the groups trade places': () => ({ head: range(200, 100, -1), x: 0 }),
  },
  growth: {
    n: 'the number of nodes',
    target: 'n',
    input: (n) => ({ head: range(n).map((index) => index % 2), x: 1 }),
  },
});
