import { anyOrder, array, int, prefixOf, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'removeElement',
  params: { nums: array(int(0, 50), { length: [0, 100] }), val: int(0, 100) },
  returns: prefixOf('nums', int()),
  check: anyOrder(),
  edges: {
    'an empty array': { input: { nums: [], val: 0 }, output: [] },
    'the only element goes': { input: { nums: [1], val: 1 }, output: [] },
    'the only element stays': { input: { nums: [2], val: 3 }, output: [2] },
    'every element goes': { input: { nums: [4, 4, 4], val: 4 }, output: [] },
    'val is not there': { input: { nums: [50, 0], val: 100 }, output: [50, 0] },
    'two neighbours go': { input: { nums: [1, 5, 5, 2], val: 5 }, output: [1, 2] },
    'both ends go': { input: { nums: [5, 1, 5], val: 5 }, output: [1] },
    'val is zero': { input: { nums: [0, 1, 0, 0], val: 0 }, output: [1] },
  },
  random(random, draw) {
    const { nums, val } = draw();
    if (nums.length === 0 || random.chance(0.15)) return { nums, val };
    const present = random.pick(nums);
    return { nums: nums.map((value) => (random.chance(0.25) ? present : value)), val: present };
  },
  large: {
    'everything goes': () => ({ nums: repeated(100, 50), val: 50 }),
    'nothing goes': () => ({ nums: range(100).map((index) => index % 51), val: 51 }),
    'the first half goes': () => ({ nums: [...repeated(50, 0), ...range(50, 1)], val: 0 }),
    'the second half goes': () => ({ nums: [...range(50, 1), ...repeated(50, 0)], val: 0 }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n).map((index) => index % 2), val: 0 }),
  },
});
