import { array, int, prefixOf, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'removeDuplicates',
  params: { nums: array(int(-100, 100), { length: [1, 3e4], sorted: true }) },
  returns: prefixOf('nums', int()),
  edges: {
    'one value': 'nums = [7] => 1, nums = [7]',
    'every value is the same': 'nums = [2,2,2,2] => 1, nums = [2,_,_,_]',
    'no value repeats': 'nums = [1,2,3] => 3, nums = [1,2,3]',
    'the repeat is at the end': 'nums = [1,2,2] => 2, nums = [1,2,_]',
    'zero and -1 are real values': 'nums = [-1,-1,0,0,1] => 3, nums = [-1,0,1,_,_]',
    '9 sorts before 10': 'nums = [9,9,10] => 2, nums = [9,10,_]',
    'the least and the greatest value': 'nums = [-100,-100,100,100] => 2, nums = [-100,100,_,_]',
  },
  large: {
    'one long run': () => ({ nums: repeated(3e4, 0) }),
    'every value, many times': () => ({
      nums: range(201, -100).flatMap((value) => repeated(149, value)),
    }),
    'the long run comes last': () => ({ nums: [...range(200, -100), ...repeated(3e4 - 200, 100)] }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n).map((index) => index >> 1) }),
  },
});
