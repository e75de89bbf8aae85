import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxSubArray',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 1e5] }) },
  returns: int(),
  examples: [
    { input: { nums: [-2, 1, -3, 4, -1, 2, 1, -5, 4] }, output: 6 },
    { input: { nums: [1] }, output: 1 },
    { input: { nums: [5, 4, -1, 7, 8] }, output: 23 },
  ],
  edges: {
    'the least value alone': { input: { nums: [-1e4] }, output: -1e4 },
    'every value is negative': { input: { nums: [-3, -1, -2] }, output: -1 },
    'the best sum is 0, which is falsy': { input: { nums: [-1, 0, -2] }, output: 0 },
    'a small loss is worth crossing': { input: { nums: [3, -2, 3] }, output: 4 },
    'a large loss is not': { input: { nums: [3, -5, 4] }, output: 4 },
    'the best comes first': { input: { nums: [5, -9, 1, 2] }, output: 5 },
    'the lowest prefix sum comes after the highest': { input: { nums: [2, 1, -9, 1] }, output: 3 },
  },
  random(random, draw) {
    const { nums } = draw();
    return { nums: random.chance(0.15) ? nums.map((value) => 0 - Math.abs(value)) : nums };
  },
  large: {
    'random values': (random) => ({ nums: ints(1e5, -1e4, 1e4, random) }),
    'the greatest sum': () => ({ nums: repeated(1e5, 1e4) }),
    'nothing but losses': (random) => ({ nums: ints(2e4, -1e4, -2, random) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, -90, 100, random) }),
  },
  slowReferences: ['solution1'],
});
