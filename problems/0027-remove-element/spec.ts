import { anyOrder, array, int, prefixOf, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'removeElement',
  params: { nums: array(int(0, 50), { length: [0, 100] }), val: int(0, 100) },
  returns: prefixOf('nums', int()),
  check: anyOrder(),
  edges: {
    'an empty array': 'nums = [], val = 0 => 0, nums = []',
    'the only element goes': 'nums = [1], val = 1 => 0, nums = [_]',
    'the only element stays': 'nums = [2], val = 3 => 1, nums = [2]',
    'every element goes': 'nums = [4,4,4], val = 4 => 0, nums = [_,_,_]',
    'val is not there': 'nums = [50,0], val = 100 => 2, nums = [50,0]',
    'two neighbours go': 'nums = [1,5,5,2], val = 5 => 2, nums = [1,2,_,_]',
    'both ends go': 'nums = [5,1,5], val = 5 => 1, nums = [1,_,_]',
    'val is zero': 'nums = [0,1,0,0], val = 0 => 1, nums = [1,_,_,_]',
  },
  large: {
    'everything goes': () => ({ nums: repeated(100, 50), val: 50 }),
    'nothing goes': () => ({ nums: range(100).map((index) => index % 51), val: 51 }),
    'the first half goes': () => ({ nums: [...repeated(50, 0), ...range(50, 1)], val: 0 }),
    'the second half goes': () => ({ nums: [...range(50, 1), ...repeated(50, 0)], val: 0 }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n).map((index) => index % 2), val: 0 }),
  },
});
