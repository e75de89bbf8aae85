import { array, int, ints, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxProfit',
  params: { prices: array(int(0, 1e5), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'one day allows no trade': 'prices = [5] => 0',
    'two days allow one trade': { input: { prices: [0, 1e5] }, output: 1e5 },
    'the best single trade is split in two': 'prices = [1,4,2,7] => 8',
    'a third rise is left out': 'prices = [0,5,0,1,0,5] => 10',
    'one trade is held through a small fall': 'prices = [1,4,3,7,0,9] => 15',
  },
  unreachable: {
    'prices.length = 100000': 'a memo with string keys would need too much of the time limit',
  },
  large: {
    'always rising': () => ({ prices: range(5e4, 0, 2) }),
    'always falling': () => ({ prices: range(5e4, 1e5, -1) }),
    'random prices': (random) => ({ prices: ints(5e4, 0, 9999, random) }),
  },
  growth: {
    n: 'prices.length',
    target: 'n',
    input: (n, random) => ({ prices: ints(n, 0, 1e5, random) }),
  },
});
