import { mistakes } from 'interview-kata/spec';

function countsOrders(amount: number, coins: number[]): number {
  const ways = new Array<number>(amount + 1).fill(0);
  ways[0] = 1;
  for (let sum = 1; sum <= amount; sum++) {
    for (const coin of coins) if (coin <= sum) ways[sum] += ways[sum - coin];
  }
  return ways[amount];
}

function usesEachCoinOnce(amount: number, coins: number[]): number {
  const ways = new Array<number>(amount + 1).fill(0);
  ways[0] = 1;
  for (const coin of coins) {
    for (let sum = amount; sum >= coin; sum--) ways[sum] += ways[sum - coin];
  }
  return ways[amount];
}

function noWayToMakeZero(amount: number, coins: number[]): number {
  if (amount === 0) return 0;
  const ways = new Array<number>(amount + 1).fill(0);
  ways[0] = 1;
  for (const coin of coins) {
    for (let sum = coin; sum <= amount; sum++) ways[sum] += ways[sum - coin];
  }
  return ways[amount];
}

export default mistakes([
  {
    flaw: 'counts the same coins again in each different order',
    verdict: 'wrong-answer',
    solution: countsOrders,
  },
  {
    flaw: 'uses each kind of coin at most once',
    verdict: 'wrong-answer',
    solution: usesEachCoinOnce,
  },
  {
    flaw: 'finds no combination for an amount of 0',
    verdict: 'wrong-answer',
    solution: noWayToMakeZero,
  },
]);
