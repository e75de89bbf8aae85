import { array, boolean, int, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'containsNearbyDuplicate',
  params: { nums: array(int(-1e9, 1e9), { length: [1, 1e5] }), k: int(0, 1e5) },
  returns: boolean(),
  edges: {
    'one value has no partner': 'nums = [1], k = 1 => false',
    'k is zero': 'nums = [1,1], k = 0 => false',
    'the first copy is at index 0': 'nums = [0,0], k = 1 => true',
    'one step too far': 'nums = [1,2,1], k = 1 => false',
    'only the later two copies are close': 'nums = [5,1,2,5,3,5], k = 2 => true',
    'k is greater than the length': { input: { nums: [-1e9, 1e9, -1e9], k: 1e5 }, output: true },
    'opposite values differ': 'nums = [-1,1], k = 1 => false',
  },
  random(random) {
    const nums = random.distinct(random.length(2, 40), -1e9, 1e9);
    const [from, to, other] = random.shuffle(range(nums.length));
    nums[to] = nums[from];
    if (nums.length > 2 && random.chance(0.3)) nums[other] = nums[from];
    return { nums, k: Math.abs(from - to) + random.pick([-2, -1, -1, 0, 0, 1]) };
  },
  large: {
    'no value repeats': () => ({ nums: range(1e5), k: 1e5 }),
    'every repeat is just too far': () => ({ nums: [...range(5e4), ...range(5e4)], k: 49_999 }),
    'only the last value repeats': () => ({ nums: [...range(5e4, 5e4, -1), 3e4], k: 3e4 }),
  },
  growth: { n: 'nums.length', target: 'n', input: (n) => ({ nums: range(n), k: n >> 1 }) },
});
