import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'minCostClimbingStairs',
  params: { cost: array(int(0, 999), { length: [2, 1000] }) },
  returns: int(),
  edges: {
    'the first of two steps is cheaper': { input: { cost: [1, 999] }, output: 1 },
    'the second of two steps is cheaper': { input: { cost: [999, 1] }, output: 1 },
    'every step is free': { input: { cost: [0, 0, 0] }, output: 0 },
    'the cheaper first step leads to a higher total': { input: { cost: [1, 2, 9, 1] }, output: 3 },
    'a cheap last step is skipped': { input: { cost: [0, 2, 2, 1] }, output: 2 },
    'the cheaper last step needs an expensive one before it': {
      input: { cost: [5, 2, 1] },
      output: 2,
    },
  },
  large: {
    'a memo that holds only zeros': () => ({ cost: repeated(1000, 0) }),
    'rising costs': () => ({ cost: range(1000) }),
    'random costs': (random) => ({ cost: ints(1000, 0, 999, random) }),
  },
  growth: {
    n: 'cost.length',
    target: 'n',
    input: (n, random) => ({ cost: ints(n, 0, 999, random) }),
  },
});
