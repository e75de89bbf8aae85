import { array, int, ints, range, repeated, sorted, spec } from 'interview-kata/spec';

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
  examples: [
    { input: { nums: [1, 3, -1, -3, 5, 3, 6, 7], k: 3 }, output: [3, 3, 5, 5, 6, 7] },
    { input: { nums: [1], k: 1 }, output: [1] },
  ],
  edges: {
    'windows of one': { input: { nums: [4, -1, 2], k: 1 }, output: [4, -1, 2] },
    'one window holds everything': { input: { nums: [9, 10, 2], k: 3 }, output: [10] },
    'the maximum leaves at every step': { input: { nums: [4, 3, 2, 1], k: 2 }, output: [4, 3, 2] },
    'one of two equal maxima leaves': { input: { nums: [5, 5, 1, 0], k: 2 }, output: [5, 5, 1] },
    'the next maximum is not the oldest value': {
      input: { nums: [9, 1, 4, 2], k: 3 },
      output: [9, 4],
    },
    'every value is negative': { input: { nums: [-3, -1, -2, -5], k: 2 }, output: [-1, -1, -2] },
    'zero is a maximum': { input: { nums: [0, -1, -2, 0], k: 2 }, output: [0, -1, 0] },
    'the least and the greatest values': {
      input: { nums: [-1e4, -1e4, 1e4], k: 2 },
      output: [-1e4, 1e4],
    },
  },
  random(random, draw) {
    const drawn = draw().nums;
    const nums = random.chance(0.15) ? sorted(drawn).reverse() : drawn;
    const widest = random.chance(0.5) ? Math.min(4, nums.length) : nums.length;
    return { nums, k: random.int(1, widest) };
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
