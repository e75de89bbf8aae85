import { mistakes } from 'interview-kata/spec';

function largestCoinFirst(coins: number[], amount: number): number {
  let count = 0;
  for (const coin of coins.toSorted((a, b) => b - a)) {
    count += Math.floor(amount / coin);
    amount %= coin;
  }
  return amount === 0 ? count : -1;
}

function stopsAtALargeCoin(coins: number[], amount: number): number {
  const fewest = new Array<number>(amount + 1).fill(Infinity);
  fewest[0] = 0;
  for (let total = 1; total <= amount; total++) {
    for (const coin of coins) {
      if (coin > total) break;
      fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
    }
  }
  return fewest[amount] === Infinity ? -1 : fewest[amount];
}

function eachCoinOnce(coins: number[], amount: number): number {
  const fewest = new Array<number>(amount + 1).fill(Infinity);
  fewest[0] = 0;
  for (const coin of coins) {
    for (let total = amount; total >= coin; total--) {
      fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
    }
  }
  return fewest[amount] === Infinity ? -1 : fewest[amount];
}

function forgetsFailures(coins: number[], amount: number): number {
  const known = new Array<number>(amount + 1).fill(-1);
  function fewest(remaining: number): number {
    if (remaining === 0) return 0;
    if (known[remaining] !== -1) return known[remaining];
    let best = -1;
    for (const coin of coins) {
      const rest = coin <= remaining ? fewest(remaining - coin) : -1;
      if (rest !== -1 && (best === -1 || rest + 1 < best)) best = rest + 1;
    }
    known[remaining] = best;
    return best;
  }
  return fewest(amount);
}

function lastCoinFirst(coins: number[], amount: number): number {
  let count = 0;
  for (const coin of coins.toReversed()) {
    count += Math.floor(amount / coin);
    amount %= coin;
  }
  return amount === 0 ? count : -1;
}

export default mistakes([
  {
    flaw: 'always takes the largest coin that fits, which can waste coins or reach a dead end',
    verdict: 'wrong-answer',
    solution: largestCoinFirst,
  },
  {
    flaw: 'stops at the first coin that is too large, as if the coins were sorted',
    verdict: 'wrong-answer',
    solution: stopsAtALargeCoin,
  },
  { flaw: 'uses each kind of coin at most once', verdict: 'wrong-answer', solution: eachCoinOnce },
  {
    flaw: 'does not remember which amounts cannot be paid, and so searches them again and again',
    verdict: 'time-limit',
    solution: forgetsFailures,
  },
  {
    flaw: 'takes as many of each coin as fit, from the last coin back, and never tries fewer',
    verdict: 'wrong-answer',
    solution: lastCoinFirst,
  },
]);
