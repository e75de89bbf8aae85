import { array, int, ints, range, spec } from 'interview-kata/spec';

function falling(days: number): number[] {
  return range(days).map((day) => 1e4 - Math.floor((day * 1e4) / days));
}

export default spec({
  entry: 'maxProfit',
  params: { prices: array(int(0, 1e4), { length: [1, 1e5] }) },
  returns: int(),
  edges: {
    'one day allows no trade': 'prices = [3] => 0',
    'the price never moves': 'prices = [4,4,4] => 0',
    'the lowest price comes too late': 'prices = [3,8,1,2] => 5',
    'the highest price comes too early': 'prices = [9,2,6] => 4',
    'only one trade is allowed': 'prices = [1,4,2,5] => 4',
    'zero is a real price': 'prices = [2,0,1,5] => 5',
    'the greatest profit': { input: { prices: [0, 1e4] }, output: 1e4 },
  },
  large: {
    'the price only falls': () => ({ prices: falling(1e5) }),
    'the best trade spans every day': (random) => ({
      prices: [0, ...ints(99_998, 1, 9999, random), 1e4],
    }),
    'the only gain comes last': () => ({ prices: [...falling(99_999), 8] }),
  },
  growth: { n: 'prices.length', target: 'n', input: (n) => ({ prices: falling(n) }) },
  slowReferences: ['solution1'],
});
