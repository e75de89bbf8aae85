import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'rob',
  params: { nums: array(int(0, 1000), { length: [1, 100] }) },
  returns: int(),
  examples: [
    { input: { nums: [2, 3, 2] }, output: 3 },
    { input: { nums: [1, 2, 3, 1] }, output: 4 },
    { input: { nums: [1, 2, 3] }, output: 3 },
  ],
  edges: {
    'one house is not its own neighbour': { input: { nums: [5] }, output: 5 },
    'one empty house': { input: { nums: [0] }, output: 0 },
    'two houses allow only one': { input: { nums: [9, 10] }, output: 10 },
    'the first and the last are neighbours': { input: { nums: [5, 1, 1, 5] }, output: 6 },
    'neither end is robbed': { input: { nums: [1, 9, 1, 9, 1] }, output: 18 },
    'the poorer end is the one to rob': { input: { nums: [5, 9, 0, 4] }, output: 13 },
    'two houses in a row are skipped twice': { input: { nums: [7, 1, 1, 7, 1, 1] }, output: 14 },
  },
  large: {
    'a hundred houses': (random) => ({ nums: ints(100, 0, 1000, random) }),
    'an odd circle of full houses': () => ({ nums: repeated(99, 1000) }),
    'every total is 0, which is falsy': () => ({ nums: repeated(100, 0) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, 0, 1000, random) }),
  },
});
