import { int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'trailingZeroes',
  params: { n: int(0, 1e4) },
  returns: int(),
  edges: {
    'just before the first 5': 'n = 4 => 0',
    'the zero inside 5040 does not count': 'n = 7 => 1',
    'the factorial is far past 2^53': 'n = 24 => 4',
    '25 has two fives': 'n = 25 => 6',
    '125 has three fives': 'n = 125 => 31',
    'just below the greatest power of 5': 'n = 3124 => 776',
    'the greatest power of 5': 'n = 3125 => 781',
  },
  random(random) {
    if (random.chance(0.7)) return { n: random.int(0, random.pick([150, 700, 700, 1e4])) };
    return { n: 5 ** random.int(1, 4) * random.int(1, 15) + random.int(-1, 1) };
  },
  large: { 'the greatest value': () => ({ n: 1e4 }) },
  growth: { n: 'n', target: 'log n', input: (n) => ({ n }) },
});
