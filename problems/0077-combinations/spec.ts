import { anyOrder, array, int, range, spec } from 'interview-kata/spec';

const combine = spec({
  entry: 'combine',
  params: { n: int(1, 20), k: int(1, 20) },
  rules: { 'k <= n': ({ n, k }) => k <= n },
  returns: array(array(int())),
  check: anyOrder('both'),
  edges: {
    'one number at a time': 'n = 3, k = 1 => [[1],[2],[3]]',
    'all the numbers': { input: { n: 20, k: 20 }, output: [range(20, 1)] },
    'all but one': 'n = 4, k = 3 => [[1,2,3],[1,2,4],[1,3,4],[2,3,4]]',
  },
  large: {
    'many short combinations': () => ({ n: 20, k: 6 }),
    'many long combinations': () => ({ n: 20, k: 16 }),
  },
  growth: {
    n: 'n, with k = n / 2',
    target: 'exponential',
    input: (n) => ({ n, k: n >> 1 }),
    sizes: [8, 19],
  },
});

// All 210 inputs together have two million combinations, which is too many to compare on each run.
// So a large n is tried only with a k near either end, and in the large cases.
const quickInputs = range(20, 1)
  .flatMap((n) => range(n, 1).map((k) => ({ n, k })))
  .filter(({ n, k }) => n <= 12 || Math.min(k, n - k) <= 2);

export default { ...combine, domain: () => quickInputs };
