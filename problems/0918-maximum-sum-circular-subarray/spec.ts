import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxSubarraySumCircular',
  params: { nums: array(int(-3e4, 3e4), { length: [1, 3e4] }) },
  returns: int(),
  slowReferences: ['solution1'],
  edges: {
    'one negative value': { input: { nums: [-3e4] }, output: -3e4 },
    'zero is the best': 'nums = [-1,0,-2] => 0',
    'no position counts twice': 'nums = [1,2,3] => 6',
    'wrapping is worse': 'nums = [-1,5,-1] => 5',
    'the best sum wraps across a negative value': 'nums = [-1,4,-9,4] => 7',
    'a negative total with a positive answer': 'nums = [2,-9,2] => 4',
  },
  large: {
    'the greatest sum': () => ({ nums: repeated(3e4, 3e4) }),
    'all negative': () => ({ nums: range(3e4, -3e4) }),
    'high at both ends': () => ({ nums: range(3e4).map((i) => Math.abs(i - 15_000) - 7500) }),
    'mixed signs': (random) => ({ nums: ints(3e4, -99, 99, random) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, -99, 99, random) }),
  },
});
