import { array, int, ints, range, spec } from 'interview-kata/spec';

function rising(days: number): number[] {
  return range(days).map((day) => Math.floor((day * 1e4) / days));
}

export default spec({
  entry: 'maxProfit',
  params: { prices: array(int(0, 1e4), { length: [1, 3e4] }) },
  returns: int(),
  edges: {
    'one day gives no profit': 'prices = [3] => 0',
    'the price never moves': 'prices = [4,4,4] => 0',
    'the price pauses during a rise': 'prices = [1,2,2,3] => 2',
    'a small dip is worth a second trade': 'prices = [1,5,4,9] => 9',
    'three trades': 'prices = [1,2,1,2,1,2] => 3',
    'zero is a real price': 'prices = [2,0,1,5] => 5',
    'the last day is a new low': 'prices = [2,4,1] => 2',
  },
  large: {
    'the greatest profit': () => ({ prices: range(3e4).map((day) => (day % 2) * 1e4) }),
    'the price never falls': () => ({ prices: rising(3e4) }),
    'the price never rises': () => ({ prices: rising(3e4).reverse() }),
    'random prices': (random) => ({ prices: ints(3e4, 0, 1e4, random) }),
  },
  growth: {
    n: 'prices.length',
    target: 'n',
    input: (n, random) => ({ prices: ints(n, 0, 1e4, random) }),
  },
});
