import { mistakes } from 'interview-kata/spec';

function bestRises(k: number, prices: number[]): number {
  const rises = [0];
  for (let day = 1; day < prices.length; day++) {
    if (prices[day] >= prices[day - 1]) rises[rises.length - 1] += prices[day] - prices[day - 1];
    else rises.push(0);
  }
  return rises
    .sort((a, b) => b - a)
    .slice(0, k)
    .reduce((sum, rise) => sum + rise);
}

function ignoresTheLimit(k: number, prices: number[]): number {
  const buy = new Array<number>(k + 1).fill(-Infinity);
  const sell = new Array<number>(k + 1).fill(0);
  for (const price of prices) {
    for (let trade = 1; trade <= k; trade++) {
      buy[trade] = Math.max(buy[trade], sell[trade] - price);
      sell[trade] = Math.max(sell[trade], buy[trade] + price);
    }
  }
  return sell[k];
}

function countsActions(k: number, prices: number[]): number {
  const memo = prices.map(() => new Array<number | undefined>(2 * k + 1));

  function best(day: number, actionsLeft: number): number {
    if (day === prices.length || actionsLeft === 0) return 0;
    const isHolding = actionsLeft % 2 === 1;
    const income = isHolding ? prices[day] : -prices[day];
    return (memo[day][actionsLeft] ??= Math.max(
      best(day + 1, actionsLeft),
      income + best(day + 1, actionsLeft - 1),
    ));
  }

  return best(0, k - (k % 2));
}

function startsWithAFreeShare(k: number, prices: number[]): number {
  const buy = new Array<number>(k + 1).fill(0);
  const sell = new Array<number>(k + 1).fill(0);
  for (const price of prices) {
    for (let trade = 1; trade <= k; trade++) {
      buy[trade] = Math.max(buy[trade], sell[trade - 1] - price);
      sell[trade] = Math.max(sell[trade], buy[trade] + price);
    }
  }
  return sell[k];
}

export default mistakes([
  {
    flaw: 'takes the k best unbroken rises, and never holds a share through a fall',
    verdict: 'wrong-answer',
    solution: bestRises,
  },
  {
    flaw: 'makes any number of trades',
    verdict: 'wrong-answer',
    solution: ignoresTheLimit,
  },
  {
    flaw: 'counts buying and selling as two separate trades',
    verdict: 'wrong-answer',
    solution: countsActions,
  },
  {
    flaw: 'starts as if it already held a share that cost nothing',
    verdict: 'wrong-answer',
    solution: startsWithAFreeShare,
  },
]);
