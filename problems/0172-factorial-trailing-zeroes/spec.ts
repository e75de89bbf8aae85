import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'trailingZeroes',
  params: { n: int(0, 1e4) },
  returns: int(),
  edges: {
    'just before the first 5': { input: { n: 4 }, output: 0 },
    'the zero inside 5040 does not count': { input: { n: 7 }, output: 1 },
    'the factorial is far past 2^53': { input: { n: 24 }, output: 4 },
    '25 has two fives': { input: { n: 25 }, output: 6 },
    '125 has three fives': { input: { n: 125 }, output: 31 },
    'just below the greatest power of 5': { input: { n: 3124 }, output: 776 },
    'the greatest power of 5': { input: { n: 3125 }, output: 781 },
  },
  random(random) {
    if (random.chance(0.7)) return { n: random.int(0, random.pick([150, 700, 700, 1e4])) };
    return { n: 5 ** random.int(1, 4) * random.int(1, 15) + random.int(-1, 1) };
  },
  large: { 'the greatest value': () => ({ n: 1e4 }) },
  growth: { n: 'n', target: 'log n', input: (n) => ({ n }) },
});
