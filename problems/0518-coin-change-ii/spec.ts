import { array, int, INT32_MAX, range, repeated, spec } from 'interview-kata/spec';

function countCombinations(amount: number, coins: number[]): number {
  const ways = [1, ...repeated(amount, 0)];
  for (const coin of coins) {
    for (let sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
  }
  return ways[amount];
}

export default spec({
  entry: 'change',
  params: { amount: int(0, 5000), coins: array(int(1, 5000), { length: [1, 300], unique: true }) },
  returns: int(),
  rules: {
    'the answer is at most 2^31 - 1': ({ amount, coins }) =>
      countCombinations(amount, coins) <= INT32_MAX,
  },
  edges: {
    'no coins make an amount of zero': 'amount = 0, coins = [7] => 1',
    'order does not matter': 'amount = 3, coins = [1,2] => 2',
    'one coin is used many times': 'amount = 6, coins = [2] => 1',
    'a coin that is too large comes first': 'amount = 4, coins = [5000,2,1] => 3',
  },
  random(random) {
    const coins = random.distinct(random.length(1, 6), 1, random.pick([6, 12, 30]));
    return { amount: random.length(0, 30) + random.pick(coins) * random.int(0, 3), coins };
  },
  large: {
    'even coins, an odd amount, and huge counts on the way': () => ({
      amount: 4999,
      coins: range(70, 2, 2),
    }),
    // An odd amount needs the one odd coin, and that leaves only 20 for the even coins.
    'huge counts on the way to a small answer, the odd coin last': () => ({
      amount: 4999,
      coins: [...range(69, 2, 2), 4979],
    }),
    'huge counts on the way to a small answer, the odd coin first': () => ({
      amount: 4999,
      coins: [4979, ...range(69, 138, -2)],
    }),
    'the most coins, falling': () => ({ amount: 5000, coins: range(300, 2650, -1) }),
    'hundreds of millions of combinations': () => ({ amount: 5000, coins: [1, 2, 5, 10] }),
    'two billion combinations': () => ({ amount: 3167, coins: [1, 2, 5, 10, 20] }),
    'every coin up to the amount': () => ({ amount: 120, coins: range(120, 1) }),
    'one coin, used 5000 times': () => ({ amount: 5000, coins: [1] }),
  },
  growth: {
    n: 'amount, with n / 16 coins',
    target: 'n^2',
    input: (n) => ({ amount: 2 * Math.floor(n / 2) + 1, coins: range(Math.ceil(n / 16), 2, 2) }),
    sizes: [64, 4096],
  },
});
