import { array, int, prefixOf, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'removeDuplicates',
  params: { nums: array(int(-100, 100), { length: [1, 3e4], sorted: true }) },
  returns: prefixOf('nums', int()),
  edges: {
    'one value': { input: { nums: [7] }, output: [7] },
    'every value is the same': { input: { nums: [2, 2, 2, 2] }, output: [2] },
    'no value repeats': { input: { nums: [1, 2, 3] }, output: [1, 2, 3] },
    'the repeat is at the end': { input: { nums: [1, 2, 2] }, output: [1, 2] },
    'zero and -1 are real values': { input: { nums: [-1, -1, 0, 0, 1] }, output: [-1, 0, 1] },
    '9 sorts before 10': { input: { nums: [9, 9, 10] }, output: [9, 10] },
    'the least and the greatest value': {
      input: { nums: [-100, -100, 100, 100] },
      output: [-100, 100],
    },
  },
  random: (random, draw) => ({
    nums: draw().nums.flatMap((value) => repeated(random.pick([1, 1, 1, 2, 3]), value)),
  }),
  large: {
    'one long run': () => ({ nums: repeated(3e4, 0) }),
    'every value, many times': () => ({
      nums: range(201, -100).flatMap((value) => repeated(149, value)),
    }),
    'the long run comes last': () => ({ nums: [...range(200, -100), ...repeated(3e4 - 200, 100)] }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n).map((index) => index >> 1) }),
  },
});
