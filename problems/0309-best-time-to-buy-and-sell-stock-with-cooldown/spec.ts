import { array, int, ints, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxProfit',
  params: { prices: array(int(0, 1000), { length: [1, 5000] }) },
  returns: int(),
  edges: {
    'prices only fall': 'prices = [3,2,1] => 0',
    'the sale is on the last day': 'prices = [0,1000] => 1000',
    'the sale is before the last day': 'prices = [1,5,0] => 4',
    'the cooldown rules out one rise': 'prices = [1,4,2,7] => 6',
    'one day of cooldown is enough': 'prices = [0,5,5,0,5] => 10',
  },
  large: {
    'slowly rising': () => ({ prices: range(5000).map((day) => Math.floor(day / 5)) }),
    'slowly falling': () => ({ prices: range(5000).map((day) => 1000 - Math.floor(day / 5)) }),
    'random prices': (random) => ({ prices: ints(5000, 0, 1000, random) }),
  },
  growth: {
    n: 'prices.length',
    target: 'n',
    input: (n, random) => ({ prices: ints(n, 0, 1000, random) }),
  },
});
