import { array, int, INT32_MAX, INT32_MIN, range, spec } from 'interview-kata/spec';

/** Rises up to `peak`, and falls after it. */
function mountain(length: number, peak: number): number[] {
  return range(length).map((index) => length - Math.abs(index - peak));
}

export default spec({
  entry: 'findPeakElement',
  params: { nums: array(int(INT32_MIN, INT32_MAX), { length: [1, 1000] }) },
  returns: int(),
  rules: { 'no two neighbours are equal': ({ nums }) => nums.every((it, i) => it !== nums[i + 1]) },
  check(actual, _expected, { nums }) {
    if (!(actual in nums)) return `${actual} is not an index of nums.`;
    const higher = [actual - 1, actual + 1].find((i) => i in nums && nums[i] > nums[actual]);
    if (higher === undefined) return undefined;
    return `nums[${actual}] is not a peak, because nums[${higher}] is greater.`;
  },
  edges: {
    'the least value, alone': { input: { nums: [INT32_MIN] }, output: 0 },
    'the peak is first': 'nums = [2,1] => 0',
    'the peak is last': 'nums = [1,2] => 1',
    'a negative peak at the end': 'nums = [-3,-2,-1] => 2',
    'a neighbour is zero': 'nums = [-1,0,-1] => 1',
    'a valley has two peaks': 'nums = [3,1,3] => 0',
    'a difference that passes 32 bits': 'nums = [-2147483648,2147483647,-2147483648] => 1',
  },
  large: {
    rising: () => ({ nums: range(1000) }),
    falling: () => ({ nums: range(1000, 0, -1) }),
    'one peak inside': () => ({ nums: mountain(1000, 667) }),
  },
  growth: {
    n: 'nums.length',
    target: 'log n',
    input: (n) => ({ nums: mountain(n, Math.floor((2 * n) / 3)) }),
  },
});
