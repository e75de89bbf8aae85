import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'rob',
  params: { nums: array(int(0, 400), { length: [1, 100] }) },
  returns: int(),
  examples: [
    { input: { nums: [1, 2, 3, 1] }, output: 4 },
    { input: { nums: [2, 7, 9, 3, 1] }, output: 12 },
  ],
  edges: {
    'one house': { input: { nums: [5] }, output: 5 },
    'one empty house': { input: { nums: [0] }, output: 0 },
    'of two houses, the first is richer': { input: { nums: [2, 1] }, output: 2 },
    'of two houses, the second is richer': { input: { nums: [9, 10] }, output: 10 },
    'two houses in a row are skipped': { input: { nums: [2, 1, 1, 2] }, output: 4 },
    'the richest house is not worth its neighbours': { input: { nums: [3, 4, 3] }, output: 6 },
    'an empty house still keeps two apart': { input: { nums: [4, 0, 4] }, output: 8 },
  },
  large: {
    'a hundred houses': (random) => ({ nums: ints(100, 0, 400, random) }),
    'every house is full': () => ({ nums: repeated(100, 400) }),
    'every total is 0, which is falsy': () => ({ nums: repeated(100, 0) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, 0, 400, random) }),
  },
});
