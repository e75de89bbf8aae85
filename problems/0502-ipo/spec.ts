import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'findMaximizedCapital',
  params: {
    k: int(1, 1e5),
    w: int(0, 1e9),
    profits: array(int(0, 1e4), { length: [1, 1e5] }),
    capital: array(int(0, 1e9), { length: [1, 1e5] }),
  },
  returns: int(),
  rules: {
    'profits and capital have the same length': ({ profits, capital }) =>
      profits.length === capital.length,
  },
  slowReferences: ['solution1'],
  edges: {
    'nothing can be started': 'k = 1, w = 2, profits = [5], capital = [3] => 2',
    'a project is done only once': 'k = 100000, w = 0, profits = [5], capital = [0] => 5',
    'the capital is not spent':
      'k = 1, w = 1000000000, profits = [10000], capital = [1000000000] => 1000010000',
    'an earlier project is still available':
      'k = 2, w = 0, profits = [5,4,1], capital = [0,0,5] => 9',
    'a profit of zero opens nothing': 'k = 2, w = 0, profits = [0,7], capital = [0,1] => 0',
    '9 sorts before 10': 'k = 1, w = 9, profits = [5,1], capital = [10,9] => 10',
  },
  large: {
    'every project is open from the start': (random) => ({
      k: 5e4,
      w: 0,
      profits: ints(1e5, 0, 9, random),
      capital: repeated(1e5, 0),
    }),
    'each project opens two better ones': () => ({
      k: 1e5,
      w: 0,
      profits: range(2e4).map((i) => 1 + Math.floor(i / 2)),
      capital: range(2e4).map((i) => (Math.floor(i / 2) * (Math.floor(i / 2) + 1)) / 2),
    }),
  },
  growth: {
    n: 'profits.length',
    target: 'n log n',
    input: (n, random) => ({
      k: n,
      w: 0,
      profits: ints(n, 1, 1e4, random),
      capital: random.shuffle(range(n)),
    }),
  },
});
