import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'longestConsecutive',
  params: { nums: array(int(-1e9, 1e9), { length: [0, 1e5] }) },
  returns: int(),
  edges: {
    'an empty array has no run': 'nums = [] => 0',
    'one value is a run': 'nums = [0] => 1',
    'copies are not a run': 'nums = [5,5,5] => 1',
    'a run crosses zero': 'nums = [1,-2,0,-1] => 4',
    '9 sorts before 10': 'nums = [10,8,11,9] => 4',
    'the longest run is the last': 'nums = [1,2,4,5,6] => 3',
    'one value joins two runs, and comes again': 'nums = [1,2,4,5,3,3,6] => 6',
    'the values are too far apart to walk between':
      'nums = [1000000000,-1000000000,999999999] => 2',
  },
  random(random) {
    const runs = random.array(random.int(1, 4), () =>
      range(random.length(1, 12), random.value(-1e9, 1e9 - 11)),
    );
    const values = runs.flat().filter(() => random.chance(0.9));
    return { nums: random.shuffle([...values, ...values.filter(() => random.chance(0.2))]) };
  },
  large: {
    'one long run': (random) => ({ nums: random.shuffle(range(1e5, -5e4)) }),
    'one long run, descending': () => ({ nums: range(1e5, 1e5, -1) }),
    'the start of a long run is repeated': () => ({
      nums: [...repeated(5e4, 0), ...range(5e4, 1)],
    }),
    'scattered values': (random) => ({ nums: ints(1e5, -1e9, 1e9, random) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n, random) => ({ nums: random.shuffle(range(n)) }),
  },
});
