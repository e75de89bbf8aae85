import { array, int, range, spec } from 'interview-kata/spec';

const LIMIT = 9999;

export default spec({
  entry: 'search',
  params: {
    nums: array(int(-LIMIT, LIMIT), { length: [1, 1e4], sorted: true, unique: true }),
    target: int(-LIMIT, LIMIT),
  },
  returns: int(),
  edges: {
    'one value, and it is the target': 'nums = [5], target = 5 => 0',
    'below every value': 'nums = [5], target = -5 => -1',
    'above every value': 'nums = [2,5], target = 6 => -1',
    'the target is zero': 'nums = [-1,0,1], target = 0 => 1',
    'the first value': { input: { nums: [-LIMIT, LIMIT], target: -LIMIT }, output: 0 },
    'the last value': { input: { nums: [-LIMIT, LIMIT], target: LIMIT }, output: 1 },
  },
  large: {
    'the last of many': () => ({ nums: range(1e4), target: LIMIT }),
    'the first of many': () => ({ nums: range(1e4), target: 0 }),
    'in a gap': () => ({ nums: range(1e4, -LIMIT, 2), target: 3334 }),
  },
  growth: {
    n: 'nums.length',
    target: 'log n',
    input: (n) => ({ nums: range(n, 0, 2), target: 2 * Math.floor((2 * n) / 3) + 1 }),
  },
});
