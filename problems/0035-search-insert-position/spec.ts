import { array, int, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'searchInsert',
  params: {
    nums: array(int(-1e4, 1e4), { length: [1, 1e4], sorted: true, unique: true }),
    target: int(-1e4, 1e4),
  },
  returns: int(),
  edges: {
    'one value, and it is the target': 'nums = [1], target = 1 => 0',
    'before the only value': 'nums = [1], target = 0 => 0',
    'after the only value': 'nums = [0], target = 1 => 1',
    'between two values': 'nums = [-3,3], target = 0 => 1',
    'the last value is the target': 'nums = [11,33], target = 33 => 1',
    '9 sorts before 10': 'nums = [2,10], target = 9 => 1',
    'the least value': { input: { nums: [-1e4, 1e4], target: -1e4 }, output: 0 },
    'the greatest value': { input: { nums: [-1e4, 1e4], target: 1e4 }, output: 1 },
  },
  large: {
    'after every value': () => ({ nums: range(1e4, -1e4, 2), target: 1e4 }),
    'before every value': () => ({ nums: range(1e4), target: -1 }),
    'in a gap': () => ({ nums: range(1e4, -1e4, 2), target: 3333 }),
  },
  growth: {
    n: 'nums.length',
    target: 'log n',
    input: (n) => ({ nums: range(n, 0, 2), target: 2 * Math.floor((2 * n) / 3) + 1 }),
  },
});
