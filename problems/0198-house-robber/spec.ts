import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'rob',
  params: { nums: array(int(0, 400), { length: [1, 100] }) },
  returns: int(),
  edges: {
    'one house': 'nums = [5] => 5',
    'one empty house': 'nums = [0] => 0',
    'of two houses, the first is richer': 'nums = [2,1] => 2',
    'of two houses, the second is richer': 'nums = [9,10] => 10',
    'two houses in a row are skipped': 'nums = [2,1,1,2] => 4',
    'the richest house is not worth its neighbours': 'nums = [3,4,3] => 6',
    'an empty house still keeps two apart': 'nums = [4,0,4] => 8',
  },
  large: {
    'a hundred houses': (random) => ({ nums: ints(100, 0, 400, random) }),
    'every house is full': () => ({ nums: repeated(100, 400) }),
    'every total is 0, which is falsy': () => ({ nums: repeated(100, 0) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, 0, 400, random) }),
  },
});
