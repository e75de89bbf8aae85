import { array, int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'countBits',
  params: { n: int(0, 1e5) },
  returns: array(int()),
  examples: [
    { input: { n: 2 }, output: [0, 1, 1] },
    { input: { n: 5 }, output: [0, 1, 1, 2, 1, 2] },
  ],
  edges: {
    'zero still has one entry': { input: { n: 0 }, output: [0] },
    'one has two entries': { input: { n: 1 }, output: [0, 1] },
    'six is even but no power of two': { input: { n: 6 }, output: [0, 1, 1, 2, 1, 2, 2] },
    'n ends just before a power of two': { input: { n: 7 }, output: [0, 1, 1, 2, 1, 2, 2, 3] },
    'n is a power of two': { input: { n: 8 }, output: [0, 1, 1, 2, 1, 2, 2, 3, 1] },
  },
  // Each answer contains all the smaller ones, so high values are left to the large cases.
  random: (random) => ({ n: random.int(0, 400) }),
  large: {
    'the first n that needs 17 bits': () => ({ n: 2 ** 16 }),
    'the greatest n': () => ({ n: 1e5 }),
  },
  growth: { n: 'n', target: 'n', input: (n) => ({ n }) },
});
