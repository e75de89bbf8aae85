import { array, boolean, int, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'containsDuplicate',
  otherEntries: ['hasDuplicate'],
  params: { nums: array(int(-1e9, 1e9), { length: [1, 1e5] }) },
  returns: boolean(),
  edges: {
    'one value does not repeat itself': 'nums = [0] => false',
    'the repeated value is zero': 'nums = [0,5,0] => true',
    'the repeat is the last pair, sorted or not': 'nums = [1,2,3,3] => true',
    'a negative value repeats': 'nums = [-3,1,-3] => true',
    'opposite signs differ': { input: { nums: [1e9, -1e9] }, output: false },
    'different values can XOR to zero': 'nums = [1,2,3] => false',
    'equal low bits are not equal values': { input: { nums: [1, 33, 65_537] }, output: false },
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
