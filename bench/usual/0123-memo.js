export function maxProfit(prices) {
  const memo = {};
  function best(day, isHolding, trades) {
    if (day === prices.length || trades === 0) return 0;
    const key = `${day},${isHolding},${trades}`;
    if (key in memo) return memo[key];
    const act = isHolding
      ? best(day + 1, false, trades - 1) + prices[day]
      : best(day + 1, true, trades) - prices[day];
    return (memo[key] = Math.max(act, best(day + 1, isHolding, trades)));
  }
  return best(0, false, 2);
}
