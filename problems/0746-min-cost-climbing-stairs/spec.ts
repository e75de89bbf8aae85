import { array, int, ints, range, repeated, spec } from 'interview-kata/spec';

export default spec({
  entry: 'minCostClimbingStairs',
  params: { cost: array(int(0, 999), { length: [2, 1000] }) },
  returns: int(),
  edges: {
    'the first of two steps is cheaper': 'cost = [1,999] => 1',
    'the second of two steps is cheaper': 'cost = [999,1] => 1',
    'every step is free': 'cost = [0,0,0] => 0',
    'the cheaper first step leads to a higher total': 'cost = [1,2,9,1] => 3',
    'a cheap last step is skipped': 'cost = [0,2,2,1] => 2',
    'the cheaper last step needs an expensive one before it': 'cost = [5,2,1] => 2',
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
