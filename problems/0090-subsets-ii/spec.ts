import { anyOrder, array, int, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'subsetsWithDup',
  params: { nums: array(int(-10, 10), { length: [1, 10] }) },
  returns: array(array(int())),
  check: anyOrder('both'),
  edges: {
    'all values are equal': 'nums = [0,0,0] => [[],[0],[0,0],[0,0,0]]',
    'equal values are apart': 'nums = [2,1,2] => [[],[1],[2],[1,2],[2,2],[1,2,2]]',
    'two subsets have the same sum': 'nums = [-10,10] => [[],[-10],[10],[-10,10]]',
    '1 and 0 together are not 10':
      'nums = [1,0,10] => [[],[1],[0],[10],[1,0],[1,10],[0,10],[1,0,10]]',
    '-1 and 0 together are not -10':
      'nums = [-1,0,-10] => [[],[-1],[0],[-10],[-1,0],[-1,-10],[0,-10],[-1,0,-10]]',
  },
  random(random) {
    const values = random.distinct(random.int(1, 5), -10, 10);
    return { nums: random.array(random.length(2, 8), () => random.pick(values)) };
  },
  large: {
    'ten different values': (random) => ({ nums: random.distinct(10, -10, 10) }),
    'five pairs': () => ({ nums: [...range(5, -2), ...range(5, -2)] }),
  },
  growth: {
    n: 'nums.length',
    target: 'exponential',
    input: (n) => ({ nums: range(n) }),
    sizes: [8, 17],
  },
});
