import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'findTargetSumWays',
  params: { nums: array(int(0, 1000), { length: [1, 20] }), target: int(-1000, 1000) },
  returns: int(),
  rules: {
    'the numbers add up to at most 1000': ({ nums }) =>
      nums.reduce((sum, num) => sum + num, 0) <= 1000,
  },
  edges: {
    'each zero doubles the count': 'nums = [0,0,1], target = 1 => 4',
    'the target has the wrong parity': 'nums = [1,1], target = 1 => 0',
    'the target is below every total': 'nums = [2], target = -4 => 0',
    'the target is above every total': 'nums = [2], target = 1000 => 0',
    'the least total': 'nums = [1000], target = -1000 => 1',
    'the greatest total': 'nums = [999,1], target = 1000 => 1',
  },
  random(random) {
    const nums = ints(random.length(1, 12), 0, random.pick([1, 3, 6, 80]), random);
    const total = nums.reduce((sum, num) => sum + random.pick([num, -num]), 0);
    return { nums, target: total + random.pick([0, 0, 0, 0, 1, -2]) };
  },
  large: {
    'every choice works': () => ({ nums: repeated(20, 0), target: 0 }),
    'the greatest sum': () => ({ nums: repeated(20, 50), target: -100 }),
    'many different totals': () => ({ nums: range(20, 11, 4), target: 2 }),
  },
  // The target keeps the answer small, while the counts for other totals still have to be found.
  growth: {
    n: 'nums.length, which is also their sum',
    target: 'n^2',
    input: (n) => ({ nums: repeated(n, 1), target: n - 8 }),
    sizes: [16, 512],
  },
});
