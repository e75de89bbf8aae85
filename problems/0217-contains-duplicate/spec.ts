import { array, boolean, int, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'containsDuplicate',
  otherEntries: ['hasDuplicate'],
  params: { nums: array(int(-1e9, 1e9), { length: [1, 1e5] }) },
  returns: boolean(),
  examples: [
    { input: { nums: [1, 2, 3, 1] }, output: true },
    { input: { nums: [1, 2, 3, 4] }, output: false },
    { input: { nums: [1, 1, 1, 3, 3, 4, 3, 2, 4, 2] }, output: true },
  ],
  edges: {
    'one value does not repeat itself': { input: { nums: [0] }, output: false },
    'the repeated value is zero': { input: { nums: [0, 5, 0] }, output: true },
    'the repeat is the last pair, sorted or not': { input: { nums: [1, 2, 3, 3] }, output: true },
    'a negative value repeats': { input: { nums: [-3, 1, -3] }, output: true },
    'opposite signs differ': { input: { nums: [1e9, -1e9] }, output: false },
    'different values can XOR to zero': { input: { nums: [1, 2, 3] }, output: false },
    'equal low bits are not equal values': { input: { nums: [1, 33, 65_537] }, output: false },
  },
  random(random) {
    const nums = random.distinct(random.length(1, 40), -1e9, 1e9);
    return { nums: random.chance(0.5) ? nums : random.shuffle([...nums, random.pick(nums)]) };
  },
  large: {
    'all different': (random) => ({ nums: random.shuffle(range(1e5, -1e9, 19_997)) }),
    'sorted, with the only repeat at the end': () => ({ nums: [...range(99_999), 99_998] }),
    'the only repeat is as far apart as can be': () => ({ nums: [...range(99_999, 0, -1), 0] }),
    'all equal': () => ({ nums: repeated(1e5, 7) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: random.shuffle(range(n)) }),
  },
});
