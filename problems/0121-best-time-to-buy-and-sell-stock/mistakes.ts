import { mistakes } from 'interview-kata/spec';

function buysAtTheLowest(prices: number[]): number {
  const lowest = prices.reduce((a, b) => Math.min(a, b));
  return prices.slice(prices.indexOf(lowest)).reduce((a, b) => Math.max(a, b)) - lowest;
}

function tradesManyTimes(prices: number[]): number {
  let total = 0;
  for (let day = 1; day < prices.length; day++) total += Math.max(0, prices[day] - prices[day - 1]);
  return total;
}

function zeroMeansUnset(prices: number[]): number {
  let cheapest = 0;
  let best = 0;
  for (const price of prices) {
    if (!cheapest || price < cheapest) cheapest = price;
    best = Math.max(best, price - cheapest);
  }
  return best;
}

function ignoresTheOrderOfDays(prices: number[]): number {
  const sorted = prices.toSorted((a, b) => a - b);
  return sorted[sorted.length - 1] - sorted[0];
}

function holdsForOneDay(prices: number[]): number {
  let best = 0;
  for (let day = 1; day < prices.length; day++) {
    best = Math.max(best, prices[day] - prices[day - 1]);
  }
  return best;
}

function picksFromBothEnds(prices: number[]): number {
  let buy = 0;
  let sell = prices.length - 1;
  for (let early = buy, late = sell; late >= 0; early++, late--) {
    if (early < sell && prices[early] < prices[buy]) buy = early;
    if (late > buy && prices[late] > prices[sell]) sell = late;
  }
  return Math.max(0, prices[sell] - prices[buy]);
}

function creepsTowardsTheLow(prices: number[]): number {
  let buy = 0;
  let best = 0;
  for (let sell = 1; sell < prices.length; sell++) {
    if (prices[buy] < prices[sell]) best = Math.max(best, prices[sell] - prices[buy]);
    else buy++;
  }
  return best;
}

function mustTrade(prices: number[]): number {
  if (prices.length < 2) return 0;
  let cheapest = prices[0];
  let best = -Infinity;
  for (const price of prices.slice(1)) {
    best = Math.max(best, price - cheapest);
    cheapest = Math.min(cheapest, price);
  }
  return best;
}

function buysForNothing(prices: number[]): number {
  let cheapest = 0;
  let best = 0;
  for (const price of prices) {
    cheapest = Math.min(cheapest, price);
    best = Math.max(best, price - cheapest);
  }
  return best;
}

function buysOnTheFirstDay(prices: number[]): number {
  let best = 0;
  for (const price of prices) best = Math.max(best, price - prices[0]);
  return best;
}

export default mistakes([
  {
    flaw: 'always buys at the lowest price of all, though a better trade may end before it',
    verdict: 'wrong-answer',
    solution: buysAtTheLowest,
  },
  {
    flaw: 'adds up every rise, as if any number of trades were allowed',
    verdict: 'wrong-answer',
    solution: tradesManyTimes,
  },
  {
    flaw: 'takes a cheapest price of 0 to mean that it has seen no price yet',
    verdict: 'wrong-answer',
    solution: zeroMeansUnset,
  },
  {
    flaw: 'subtracts the lowest price from the highest, even when the highest comes first',
    verdict: 'wrong-answer',
    solution: ignoresTheOrderOfDays,
  },
  {
    flaw: 'always sells on the day after it buys',
    verdict: 'wrong-answer',
    solution: holdsForOneDay,
  },
  {
    flaw: 'picks its buying day from the front and its selling day from the back, so one pick can rule out a better trade',
    verdict: 'wrong-answer',
    solution: picksFromBothEnds,
  },
  {
    flaw: 'moves its buying day on by one when it meets a lower price, instead of jumping to that price',
    verdict: 'wrong-answer',
    solution: creepsTowardsTheLow,
  },
  {
    flaw: 'returns a loss when every trade loses, instead of 0 for making no trade',
    verdict: 'wrong-answer',
    solution: mustTrade,
  },
  {
    flaw: 'returns the highest price, as if it could buy at a price of 0',
    verdict: 'wrong-answer',
    solution: buysForNothing,
  },
  {
    flaw: 'always buys on the first day, though a later day may be cheaper',
    verdict: 'wrong-answer',
    solution: buysOnTheFirstDay,
  },
]);
