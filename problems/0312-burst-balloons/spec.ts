import { array, int, ints, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxCoins',
  params: { nums: array(int(0, 100), { length: [1, 300] }) },
  returns: int(),
  edges: {
    'one balloon': 'nums = [100] => 100',
    'only a zero': 'nums = [0] => 0',
    'a zero is burst first to join its neighbours': 'nums = [3,0,4] => 16',
    'the smallest balloon is not the first to burst': 'nums = [2,3,4] => 36',
  },
  unreachable: {
    'nums.length = 300': 'a memo with string keys would need too much of the time limit',
  },
  large: {
    'a memo that holds only zeros': () => ({ nums: repeated(100, 0) }),
    'the greatest values': () => ({ nums: repeated(150, 100) }),
    'random numbers': (random) => ({ nums: ints(150, 0, 100, random) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n^3',
    input: (n, random) => ({ nums: ints(n, 1, 100, random) }),
    sizes: [16, 256],
  },
});
