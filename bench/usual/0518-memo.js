export function change(amount, coins) {
  const memo = {};
  function count(last, left) {
    if (left === 0) return 1;
    if (left < 0 || last < 0) return 0;
    return (memo[`${last},${left}`] ??= count(last - 1, left) + count(last, left - coins[last]));
  }
  return count(coins.length - 1, amount);
}
