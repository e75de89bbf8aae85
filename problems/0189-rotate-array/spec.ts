import { array, inPlace, int, INT32_MAX, INT32_MIN, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'rotate',
  params: { nums: array(int(INT32_MIN, INT32_MAX), { length: [1, 1e5] }), k: int(0, 1e5) },
  returns: inPlace('nums', array(int())),
  edges: {
    'no steps': 'nums = [1,2,3], k = 0 => [1,2,3]',
    'one full turn': 'nums = [1,2,3], k = 3 => [1,2,3]',
    'more than two full turns': 'nums = [1,2,3], k = 7 => [3,1,2]',
    'one element and the most steps': { input: { nums: [5], k: 1e5 }, output: [5] },
    'k shares a factor with the length, but does not divide it':
      'nums = [1,2,3,4,5,6], k = 4 => [3,4,5,6,1,2]',
    'equal values do not mean that a cycle has closed': 'nums = [1,1,2,1,3], k = 1 => [3,1,1,2,1]',
    'zero and the bounds': 'nums = [-2147483648,2147483647,0], k = 1 => [0,-2147483648,2147483647]',
  },
  large: {
    'about half a turn, in one cycle': () => ({ nums: range(1e5), k: 50_001 }),
    'one step short of a full turn': () => ({ nums: range(2e4), k: 19_999 }),
    'many turns, in many cycles': () => ({ nums: range(6000), k: 1e5 }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n), k: Math.floor(n / 2) + 1 }),
  },
  restrictions: { followUpSpace: '1' },
});
