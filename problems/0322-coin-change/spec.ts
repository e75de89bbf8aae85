import { array, int, INT32_MAX, range, spec } from 'interview-kata/spec';

const EVEN_COINS = range(12, 2, 2);

export default spec({
  entry: 'coinChange',
  params: { coins: array(int(1, INT32_MAX), { length: [1, 12] }), amount: int(0, 1e4) },
  returns: int(),
  edges: {
    'the largest coin first uses too many': 'coins = [1,3,4], amount = 6 => 2',
    'the largest coin first is a dead end': 'coins = [3,5], amount = 9 => 3',
    'as many coins as the amount': 'coins = [1], amount = 2 => 2',
    'one coin is the amount': 'coins = [2,7], amount = 7 => 1',
    'a coin that is too large comes first': 'coins = [9,2], amount = 4 => 2',
    'two kinds of coin may have the same value': 'coins = [2,5,2], amount = 6 => 3',
    '9 sorts before 10': 'coins = [10,9,2], amount = 9 => 1',
    'coprime coins can still fail': 'coins = [3,5], amount = 7 => -1',
    'the greatest coin does not fit': { input: { coins: [INT32_MAX], amount: 2 }, output: -1 },
    'the greatest coin beside the least': 'coins = [1,2147483647], amount = 2 => 2',
    'the worst case has no answer, so failures must be remembered':
      'coins = [2,4,6,8,10,12,14,16,18,20,22,24], amount = 9999 => -1',
  },
  random(random) {
    const largest = random.pick([12, 12, 30, 100, 500]);
    const coins = random.shuffle(range(largest, 1)).slice(0, random.length(1, 8));
    const spent = random.array(random.int(1, 6), () => random.pick(coins));
    const payable = spent.reduce((sum, coin) => sum + coin);
    if (random.chance(0.15)) {
      coins.splice(random.int(0, coins.length), 0, random.int(1e4, INT32_MAX));
    }
    return { coins, amount: random.chance(0.5) ? payable : random.int(0, payable) };
  },
  large: {
    'ten thousand coins deep': () => ({ coins: [1], amount: 1e4 }),
    'twelve small coins': (random) => ({ coins: random.shuffle(range(12, 1, 3)), amount: 1e4 }),
    'close values, so pruning does not help': () => ({ coins: range(12, 411), amount: 9864 }),
    'no answer, though the coins share no factor': () => ({
      coins: [...range(11, 6, 3), 9998],
      amount: 1e4,
    }),
  },
  growth: {
    n: 'amount',
    target: 'n',
    input: (n) => ({ coins: EVEN_COINS, amount: n - 1 }),
    sizes: [128, 131072],
  },
});
