import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'rob',
  params: { nums: array(int(0, 1000), { length: [1, 100] }) },
  returns: int(),
  edges: {
    'one house is not its own neighbour': 'nums = [5] => 5',
    'one empty house': 'nums = [0] => 0',
    'two houses allow only one': 'nums = [9,10] => 10',
    'the first and the last are neighbours': 'nums = [5,1,1,5] => 6',
    'neither end is robbed': 'nums = [1,9,1,9,1] => 18',
    'the poorer end is the one to rob': 'nums = [5,9,0,4] => 13',
    'two houses in a row are skipped twice': 'nums = [7,1,1,7,1,1] => 14',
  },
  large: {
    'a hundred houses': (random) => ({ nums: ints(100, 0, 1000, random) }),
    'an odd circle of full houses': () => ({ nums: repeated(99, 1000) }),
    'every total is 0, which is falsy': () => ({ nums: repeated(100, 0) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: ints(n, 0, 1000, random) }),
  },
});
