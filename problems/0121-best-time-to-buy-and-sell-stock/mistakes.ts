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
]);
