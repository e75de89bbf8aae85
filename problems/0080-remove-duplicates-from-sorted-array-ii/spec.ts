import { array, int, prefixOf, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'removeDuplicates',
  params: { nums: array(int(-1e4, 1e4), { length: [1, 3e4], sorted: true }) },
  returns: prefixOf('nums', int()),
  edges: {
    'one value': { input: { nums: [7] }, output: [7] },
    'two copies both stay': { input: { nums: [7, 7] }, output: [7, 7] },
    'every value is the same': { input: { nums: [0, 0, 0, 0, 0] }, output: [0, 0] },
    'no value repeats': { input: { nums: [-1, 9, 10] }, output: [-1, 9, 10] },
    'the long run is at the end': { input: { nums: [1, 2, 2, 2] }, output: [1, 2, 2] },
    'a pair follows a run of three': { input: { nums: [1, 1, 1, 2, 2] }, output: [1, 1, 2, 2] },
    'two long runs, at the bounds': {
      input: { nums: [-1e4, -1e4, -1e4, 1e4, 1e4, 1e4] },
      output: [-1e4, -1e4, 1e4, 1e4],
    },
  },
  random(random) {
    const values = random.distinct(random.length(1, 12), -1e4, 1e4).sort((a, b) => a - b);
    return {
      nums: values.flatMap((value) => repeated(random.pick([1, 1, 2, 2, 3, 3, 4, 5]), value)),
    };
  },
  large: {
    'one long run': () => ({ nums: repeated(3e4, 1) }),
    'pairs, so nothing goes': () => ({
      nums: range(1.5e4, -1e4).flatMap((value) => [value, value]),
    }),
    'runs of three': () => ({ nums: range(1e4, 1).flatMap((value) => repeated(3, value)) }),
  },
  growth: {
    n: 'nums.length',
    target: 'n',
    input: (n) => ({ nums: range(n).map((index) => Math.floor(index / 3)) }),
  },
  restrictions: { space: '1' },
});
