import { array, int, ints, range, spec } from 'interview-kata/spec';

export default spec({
  entry: 'maxProfit',
  params: { k: int(1, 100), prices: array(int(0, 1000), { length: [1, 1000] }) },
  returns: int(),
  edges: {
    'one day allows no trade': 'k = 1, prices = [5] => 0',
    'prices only fall': 'k = 2, prices = [3,2,1] => 0',
    'more trades than days': 'k = 100, prices = [0,1000] => 1000',
    'one trade is held through a fall': 'k = 1, prices = [1,4,2,7] => 6',
    'one trade too few for every rise': 'k = 3, prices = [0,5,0,1,0,5,0,5] => 15',
  },
  random(random, draw) {
    const { prices } = draw();
    // A small k makes the limit matter.
    return { k: random.int(1, Math.ceil(prices.length / random.pick([1, 4, 6]))), prices };
  },
  large: {
    'always rising': () => ({ k: 100, prices: range(1000) }),
    'always falling': () => ({ k: 100, prices: range(1000, 1000, -1) }),
    'random prices': (random) => ({ k: 100, prices: ints(1000, 0, 1000, random) }),
  },
  growth: {
    n: 'prices.length, with k = n / 8',
    target: 'n^2',
    input: (n, random) => ({ k: Math.ceil(n / 8), prices: ints(n, 0, 1000, random) }),
    sizes: [16, 2048],
  },
});
