import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

/** The maximum is always at the left edge, about to leave. */
function falling(length: number): number[] {
  return range(length).map((index) => 1e4 - Math.floor((index * 2e4) / length));
}

/** A queue drops the dips at once, which leaves less for a plain array's `shift` to copy. */
function fallingWithDips(length: number): number[] {
  return falling(length).map((value, index) => (index % 3 === 1 ? -1e4 : value));
}

export default spec({
  entry: 'maxSlidingWindow',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 1e5] }), k: int(1, 1e5) },
  rules: { 'k <= nums.length': ({ nums, k }) => k <= nums.length },
  returns: array(int()),
  edges: {
    'windows of one': 'nums = [4,-1,2], k = 1 => [4,-1,2]',
    'one window holds everything': 'nums = [9,10,2], k = 3 => [10]',
    'the maximum leaves at every step': 'nums = [4,3,2,1], k = 2 => [4,3,2]',
    'one of two equal maxima leaves': 'nums = [5,5,1,0], k = 2 => [5,5,1]',
    'the next maximum is not the oldest value': 'nums = [9,1,4,2], k = 3 => [9,4]',
    'every value is negative': 'nums = [-3,-1,-2,-5], k = 2 => [-1,-1,-2]',
    'zero is a maximum': 'nums = [0,-1,-2,0], k = 2 => [0,-1,0]',
    'the least and the greatest values': 'nums = [-10000,-10000,10000], k = 2 => [-10000,10000]',
  },
  large: {
    'wide windows over falling values': () => ({ nums: fallingWithDips(1e5), k: 5e4 }),
    'many windows over shuffled values': (random) => ({
      nums: ints(1e5, -1e4, 1e4, random),
      k: 500,
    }),
    'one window of equal values': () => ({ nums: repeated(1e5, -1), k: 1e5 }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: falling(n), k: Math.ceil(n / 2) }),
  },
  slowReferences: ['solution1'],
});
