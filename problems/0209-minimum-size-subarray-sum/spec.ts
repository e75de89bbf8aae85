import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'minSubArrayLen',
  params: { target: int(1, 1e9), nums: array(int(1, 1e4), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'one value is enough': 'target = 1, nums = [1] => 1',
    'one value is too small': 'target = 2, nums = [1] => 0',
    'the whole array is needed': 'target = 6, nums = [1,2,3] => 3',
    'the sum passes the target': 'target = 11, nums = [1,2,3,4,5] => 3',
    'one value replaces many': 'target = 9, nums = [1,1,1,1,9] => 1',
    'the largest values are apart': 'target = 10, nums = [5,1,1,5] => 4',
  },
  large: {
    'the greatest sum': () => ({ target: 1e9, nums: repeated(1e5, 1e4) }),
    'a long window': (random) => ({ target: 25e4, nums: ints(1e5, 1, 9, random) }),
    'the target is out of reach': () => ({ target: 1e9, nums: repeated(1e5, 1) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ target: n >> 1, nums: repeated(n, 1) }),
  },
});
