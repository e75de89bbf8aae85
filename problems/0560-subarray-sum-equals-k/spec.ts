import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'subarraySum',
  params: { nums: array(int(-1000, 1000), { length: [1, 2e4] }), k: int(-1e7, 1e7) },
  returns: int(),
  edges: {
    'the subarray starts at index 0': 'nums = [5], k = 5 => 1',
    'an empty stretch does not count': 'nums = [1], k = 0 => 0',
    'every stretch of zeros counts': 'nums = [0,0,0], k = 0 => 6',
    'a sum passes k and comes back': 'nums = [4,-3,1], k = 2 => 1',
    'one start has two ends': 'nums = [3,1,-1], k = 3 => 2',
    'one end has two starts': 'nums = [1,-1,3], k = 3 => 2',
    'the least k, out of reach': { input: { nums: [-1000, -1000], k: -1e7 }, output: 0 },
    'k is negative': 'nums = [-1,-1,1], k = -1 => 3',
  },
  large: {
    'every subarray counts': () => ({ nums: repeated(2e4, 0), k: 0 }),
    'the greatest k': () => ({ nums: repeated(2e4, 1000), k: 1e7 }),
    'odd sums, far below zero': () => ({ nums: repeated(2e4, -999), k: -999 }),
    'mixed signs': (random) => ({ nums: ints(2e4, -1000, 1000, random), k: -37 }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, -1000, 1000, random), k: 37 }),
  },
  slowReferences: ['solution1'],
});
