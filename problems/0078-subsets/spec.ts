import { anyOrder, array, digitGrid, int, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'subsets',
  params: { nums: array(int(-10, 10), { length: [1, 10], unique: true }) },
  returns: array(array(int())),
  check: anyOrder('both'),
  examples: [
    { input: { nums: [1, 2, 3] }, output: [[], [1], [2], [1, 2], [3], [1, 3], [2, 3], [1, 2, 3]] },
    { input: { nums: [0] }, output: [[], [0]] },
  ],
  edges: {
    '-1 is a value, not a mark': { input: { nums: [-1] }, output: [[], [-1]] },
    'the input is not sorted': { input: { nums: [2, 1] }, output: [[], [2], [1], [2, 1]] },
    'zero is kept beside another number': {
      input: { nums: [5, 0] },
      output: [[], [5], [0], [5, 0]],
    },
    'two subsets have the same sum': {
      input: { nums: [-10, 10] },
      output: [[], [-10], [10], [-10, 10]],
    },
    '1 and 0 together are not 10': {
      input: { nums: [1, 0, 10] },
      output: [[], [1], [0], [10], [1, 0], [1, 10], [0, 10], [1, 0, 10]],
    },
    'a subset may have a gap after its second number': {
      input: { nums: [1, 2, 3, 4] },
      output: [[], ...digitGrid(...'1 2 3 4 12 13 14 23 24 34 123 124 134 234 1234'.split(' '))],
    },
  },
  random: (random) => ({ nums: random.distinct(random.pick([2, 3, 3, 4, 4, 5, 6, 7]), -10, 10) }),
  large: {
    'nine in descending order': () => ({ nums: range(9, 4, -1) }),
    'ten in any order': (random) => ({ nums: random.distinct(10, -10, 10) }),
  },
  growth: {
    n: 'nums.length',
    target: 'exponential',
    input: (n) => ({ nums: range(n) }),
    sizes: [8, 17],
  },
});
