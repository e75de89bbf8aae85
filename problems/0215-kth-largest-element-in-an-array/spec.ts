import { array, int, ints, range, repeated, sorted, spec } from 'interview-kata/spec';

export default spec({
  entry: 'findKthLargest',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 1e5] }), k: int(1, 1e5) },
  rules: { 'k <= nums.length': ({ nums, k }) => k <= nums.length },
  returns: int(),
  edges: {
    'one value': 'nums = [7], k = 1 => 7',
    'equal values take a place each': 'nums = [5,3,5], k = 2 => 5',
    'the last place holds the minimum': 'nums = [2,8,1,4], k = 4 => 1',
    '9 sorts before 10': 'nums = [9,10,2], k = 1 => 10',
    'every value is negative': 'nums = [-1,-3,-2], k = 1 => -1',
    'the answer is zero': 'nums = [1,-1,0], k = 2 => 0',
    'the least value': { input: { nums: [1e4, -1e4], k: 2 }, output: -1e4 },
    'the greatest value': { input: { nums: [-1e4, 1e4], k: 1 }, output: 1e4 },
  },
  large: {
    'the middle of shuffled values': (random) => ({ nums: ints(1e5, -1e4, 1e4, random), k: 5e4 }),
    'nearly every value equals the pivot': () => ({
      nums: [2, 3, ...repeated(99_996, 1), -3, -2],
      k: 5e4,
    }),
    'the last place of shuffled values': (random) => ({
      nums: random.shuffle([-1e4, ...ints(99_999, -9999, 1e4, random)]),
      k: 1e5,
    }),
    'the middle of sorted values': () => ({ nums: range(5000, -1e4, 4), k: 2500 }),
  },
  unfairForms: {
    'as a valley': 'The middle value is a fair pivot, and here it is always the least.',
    'as a peak': 'The middle value is a fair pivot, and here it is always the greatest.',
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    expected: 'n log n',
    // Sorted values are the worst case for a pivot that is always the first or the last.
    input: (n, random) => ({ nums: sorted(ints(n, -1e4, 1e4, random)), k: Math.ceil(n / 2) }),
  },
  slowReferences: ['solution4'],
});
