import { anyOrder, array, int, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'subsets',
  params: { nums: array(int(-10, 10), { length: [1, 10], unique: true }) },
  returns: array(array(int())),
  check: anyOrder('both'),
  edges: {
    '-1 is a value, not a mark': 'nums = [-1] => [[],[-1]]',
    'the input is not sorted': 'nums = [2,1] => [[],[2],[1],[2,1]]',
    'zero is kept beside another number': 'nums = [5,0] => [[],[5],[0],[5,0]]',
    'two subsets have the same sum': 'nums = [-10,10] => [[],[-10],[10],[-10,10]]',
    '1 and 0 together are not 10':
      'nums = [1,0,10] => [[],[1],[0],[10],[1,0],[1,10],[0,10],[1,0,10]]',
    'a subset may have a gap after its second number':
      'nums = [1,2,3,4] => [[],[1],[2],[3],[4],[1,2],[1,3],[1,4],[2,3],[2,4],[3,4],[1,2,3],[1,2,4],[1,3,4],[2,3,4],[1,2,3,4]]',
  },
  random: (random) => ({ nums: random.distinct(random.pick([2, 3, 3, 4, 4, 5, 6, 7]), -10, 10) }),
  large: {
    'nine in descending order': () => ({ nums: range(9, 4, -1) }),
    'ten in any order': (random) => ({ nums: random.distinct(10, -10, 10) }),
  },
  growth: {
    n: 'nums.length',
    target: 'exponential',
    input: (n) => ({ nums: range(n) }),
    sizes: [8, 17],
  },
});
