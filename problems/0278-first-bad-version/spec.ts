import { boolean, int, INT32_MAX, setup, spec } from 'interview-kata/spec';

export default spec({
  entry: 'solution',
  params: { n: int(1, INT32_MAX), bad: setup(int(1, INT32_MAX)) },
  returns: int(),
  rules: { 'bad <= n': ({ n, bad }) => bad <= n },
  api: {
    name: 'isBadVersion',
    given: 'wrapper',
    params: { version: int() },
    returns: boolean(),
    answer: ({ bad }, version: number) => version >= bad,
    // A binary search needs 31. This leaves room for any logarithmic search, and none for a scan.
    maxCalls: 10_000,
  },
  edges: {
    'the first of two': 'n = 2, bad = 1 => 1',
    'the second of two': 'n = 2, bad = 2 => 2',
    'the middle version': 'n = 3, bad = 2 => 2',
    'every version is bad': 'n = 10, bad = 1 => 1',
    'only the last version is bad': 'n = 10, bad = 10 => 10',
  },
  random(random) {
    const n = random.int(1, random.pick([10, 30, 100, 5000, INT32_MAX]));
    const nearAnEnd = random.pick([1, 2, n - 1, n]);
    return { n, bad: random.chance(0.25) ? nearAnEnd : random.int(1, n) };
  },
  large: {
    'the first of the most versions': () => ({ n: INT32_MAX, bad: 1 }),
    'the last of the most versions': () => ({ n: INT32_MAX, bad: INT32_MAX }),
    'just past the middle': () => ({ n: INT32_MAX, bad: 2 ** 30 + 1 }),
  },
  growth: { n: 'n', target: 'log n', input: (n) => ({ n, bad: Math.ceil((2 * n) / 3) }) },
});
