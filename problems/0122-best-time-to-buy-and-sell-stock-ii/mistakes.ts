import { mistakes } from 'interview-kata/spec';

function tradesOnce(prices: number[]): number {
  let lowest = Infinity;
  let best = 0;
  for (const price of prices) {
    lowest = Math.min(lowest, price);
    best = Math.max(best, price - lowest);
  }
  return best;
}

function missesTheLastRise(prices: number[]): number {
  let profit = 0;
  let bought = prices[0];
  for (let day = 1; day < prices.length; day++) {
    if (prices[day] < prices[day - 1]) {
      profit += prices[day - 1] - bought;
      bought = prices[day];
    }
  }
  return profit;
}

function cannotBuyAtZero(prices: number[]): number {
  let profit = 0;
  let previous = 0;
  for (const price of prices) {
    if (previous && price > previous) profit += price - previous;
    previous = price;
  }
  return profit;
}

export default mistakes([
  { flaw: 'makes only one trade', verdict: 'wrong-answer', solution: tradesOnce },
  {
    flaw: 'sells only before a fall, and so misses a rise that lasts to the final day',
    verdict: 'wrong-answer',
    solution: missesTheLastRise,
  },
  {
    flaw: 'loses the gain from a price of 0, as happens when 0 is taken to mean "no price"',
    verdict: 'wrong-answer',
    solution: cannotBuyAtZero,
  },
]);
