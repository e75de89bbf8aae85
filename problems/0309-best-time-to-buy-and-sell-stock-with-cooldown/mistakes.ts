import { mistakes } from 'interview-kata/spec';

function skipsTheCooldown(prices: number[]): number {
  const best = new Array<number>(prices.length + 2).fill(0);
  for (let buy = prices.length - 1; buy >= 0; buy--) {
    let profit = best[buy + 1];
    for (let sell = buy + 1; sell < prices.length; sell++) {
      profit = Math.max(profit, prices[sell] - prices[buy] + best[sell + 1]);
    }
    best[buy] = profit;
  }
  return best[0];
}

function mustSellOnTheLastDay(prices: number[]): number {
  let holding = -Infinity;
  let sold = -Infinity;
  let free = 0;
  for (const price of prices) {
    const soldYesterday = sold;
    sold = holding + price;
    holding = Math.max(holding, free - price);
    free = Math.max(free, soldYesterday);
  }
  return Math.max(sold, 0);
}

function waitsTwoDays(prices: number[]): number {
  const best = new Array<number>(prices.length + 3).fill(0);
  for (let buy = prices.length - 1; buy >= 0; buy--) {
    let profit = best[buy + 1];
    for (let sell = buy + 1; sell < prices.length; sell++) {
      profit = Math.max(profit, prices[sell] - prices[buy] + best[sell + 3]);
    }
    best[buy] = profit;
  }
  return best[0];
}

export default mistakes([
  {
    flaw: 'may buy on the day after a sale',
    verdict: 'wrong-answer',
    solution: skipsTheCooldown,
  },
  {
    flaw: 'counts only plans that sell on the last day',
    verdict: 'wrong-answer',
    solution: mustSellOnTheLastDay,
  },
  {
    flaw: 'waits for two days after a sale instead of one',
    verdict: 'wrong-answer',
    solution: waitsTwoDays,
  },
]);
