import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'longestConsecutive',
  params: { nums: array(int(-1e9, 1e9), { length: [0, 1e5] }) },
  returns: int(),
  examples: [
    { input: { nums: [100, 4, 200, 1, 3, 2] }, output: 4 },
    { input: { nums: [0, 3, 7, 2, 5, 8, 4, 6, 0, 1] }, output: 9 },
    { input: { nums: [1, 0, 1, 2] }, output: 3 },
  ],
  edges: {
    'an empty array has no run': { input: { nums: [] }, output: 0 },
    'one value is a run': { input: { nums: [0] }, output: 1 },
    'copies are not a run': { input: { nums: [5, 5, 5] }, output: 1 },
    'a run crosses zero': { input: { nums: [1, -2, 0, -1] }, output: 4 },
    '9 sorts before 10': { input: { nums: [10, 8, 11, 9] }, output: 4 },
    'the longest run is the last': { input: { nums: [1, 2, 4, 5, 6] }, output: 3 },
    'one value joins two runs, and comes again': {
      input: { nums: [1, 2, 4, 5, 3, 3, 6] },
      output: 6,
    },
    'the values are too far apart to walk between': {
      input: { nums: [1e9, -1e9, 1e9 - 1] },
      output: 2,
    },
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
