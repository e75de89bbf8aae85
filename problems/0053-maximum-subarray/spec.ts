import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxSubArray',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'the least value alone': { input: { nums: [-1e4] }, output: -1e4 },
    'every value is negative': 'nums = [-3,-1,-2] => -1',
    'the best sum is 0, which is falsy': 'nums = [-1,0,-2] => 0',
    'a small loss is worth crossing': 'nums = [3,-2,3] => 4',
    'a large loss is not': 'nums = [3,-5,4] => 4',
    'the best comes first': 'nums = [5,-9,1,2] => 5',
    'the lowest prefix sum comes after the highest': 'nums = [2,1,-9,1] => 3',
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
