import { array, int, prefixOf, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'removeDuplicates',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 3e4], sorted: true }) },
  returns: prefixOf('nums', int()),
  edges: {
    'one value': 'nums = [7] => 1, nums = [7]',
    'two copies both stay': 'nums = [7,7] => 2, nums = [7,7]',
    'every value is the same': 'nums = [0,0,0,0,0] => 2, nums = [0,0,_,_,_]',
    'no value repeats': 'nums = [-1,9,10] => 3, nums = [-1,9,10]',
    'the long run is at the end': 'nums = [1,2,2,2] => 3, nums = [1,2,2,_]',
    'a pair follows a run of three': 'nums = [1,1,1,2,2] => 4, nums = [1,1,2,2,_]',
    'two long runs, at the bounds':
      'nums = [-10000,-10000,-10000,10000,10000,10000] => 4, nums = [-10000,-10000,10000,10000,_,_]',
  },
  large: {
    'one long run': () => ({ nums: repeated(3e4, 1) }),
    'pairs, so nothing goes': () => ({
      nums: range(1.5e4, -1e4).flatMap((value) => [value, value]),
    }),
    'runs of three': () => ({ nums: range(1e4, 1).flatMap((value) => repeated(3, value)) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n).map((index) => Math.floor(index / 3)) }),
  },
  restrictions: { space: '1' },
});
