import { anyOrder, array, digitGrid, int, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'permute',
  params: { nums: array(int(-10, 10), { length: [1, 6], unique: true }) },
  returns: array(array(int())),
  check: anyOrder(),
  edges: {
    'zero alone': 'nums = [0] => [[0]]',
    'the input is already the last in sorted order': 'nums = [2,1] => [[2,1],[1,2]]',
    'the least and the greatest value': 'nums = [-10,10] => [[-10,10],[10,-10]]',
    '9 sorts before 10': 'nums = [9,10] => [[9,10],[10,9]]',
    '-1 is a value, not a mark': 'nums = [-1,-2] => [[-1,-2],[-2,-1]]',
    'four numbers need more than rotating and reversing': {
      input: { nums: [1, 2, 3, 4] },
      output: digitGrid(
        ...'1234 1243 1324 1342 1423 1432 2134 2143 2314 2341 2413 2431'.split(' '),
        ...'3124 3142 3214 3241 3412 3421 4123 4132 4213 4231 4312 4321'.split(' '),
      ),
    },
  },
  random: (random) => ({ nums: random.distinct(random.pick([1, 2, 3, 3, 4, 4, 5]), -10, 10) }),
  large: {
    'six in descending order': () => ({ nums: range(6, 10, -4) }),
    'six with zero and both signs': () => ({ nums: [1, -1, 0, 10, -10, 9] }),
  },
  growth: {
    n: 'nums.length',
    target: 'exponential',
    input: (n) => ({ nums: range(n) }),
    sizes: [3, 9],
  },
});
