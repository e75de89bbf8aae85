import { array, int, spec } from 'interview-kata/spec';

export default spec({
  entry: 'countBits',
  params: { n: int(0, 1e5) },
  returns: array(int()),
  edges: {
    'zero still has one entry': 'n = 0 => [0]',
    'one has two entries': 'n = 1 => [0,1]',
    'six is even but no power of two': 'n = 6 => [0,1,1,2,1,2,2]',
    'n ends just before a power of two': 'n = 7 => [0,1,1,2,1,2,2,3]',
    'n is a power of two': 'n = 8 => [0,1,1,2,1,2,2,3,1]',
  },
  // Each answer contains all the smaller ones, so high values are left to the large cases.
  random: (random) => ({ n: random.int(0, 400) }),
  large: {
    'the first n that needs 17 bits': () => ({ n: 2 ** 16 }),
    'the greatest n': () => ({ n: 1e5 }),
  },
  growth: { n: 'n', target: 'n', input: (n) => ({ n }) },
});
