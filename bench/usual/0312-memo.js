export function maxCoins(nums) {
  const padded = [1, ...nums, 1];
  const memo = {};
  function between(left, right) {
    const key = `${left},${right}`;
    if (key in memo) return memo[key];
    let most = 0;
    for (let last = left + 1; last < right; last++) {
      const coins = padded[left] * padded[last] * padded[right];
      most = Math.max(most, between(left, last) + coins + between(last, right));
    }
    return (memo[key] = most);
  }
  return between(0, padded.length - 1);
}
