import { mistakes } from 'interview-kata/spec';

function twoBestRises(prices: number[]): number {
  const rises = [0, 0];
  for (let day = 1; day < prices.length; day++) {
    if (prices[day] >= prices[day - 1]) rises[rises.length - 1] += prices[day] - prices[day - 1];
    else rises.push(0);
  }
  rises.sort((a, b) => b - a);
  return rises[0] + rises[1];
}

function tradesWithoutLimit(prices: number[]): number {
  let buy = -Infinity;
  let sell = 0;
  for (const price of prices) {
    buy = Math.max(buy, sell - price);
    sell = Math.max(sell, buy + price);
  }
  return sell;
}

function startsWithAFreeShare(prices: number[]): number {
  let firstBuy = 0;
  let firstSell = 0;
  let secondBuy = 0;
  let secondSell = 0;
  for (const price of prices) {
    firstBuy = Math.max(firstBuy, -price);
    firstSell = Math.max(firstSell, firstBuy + price);
    secondBuy = Math.max(secondBuy, firstSell - price);
    secondSell = Math.max(secondSell, secondBuy + price);
  }
  return secondSell;
}

export default mistakes([
  {
    flaw: 'takes the two best unbroken rises, and never holds a share through a fall',
    verdict: 'wrong-answer',
    solution: twoBestRises,
  },
  {
    flaw: 'makes any number of trades',
    verdict: 'wrong-answer',
    solution: tradesWithoutLimit,
  },
  {
    flaw: 'starts as if it already held a share that cost nothing',
    verdict: 'wrong-answer',
    solution: startsWithAFreeShare,
  },
]);
