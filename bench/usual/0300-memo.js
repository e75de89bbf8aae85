export function lengthOfLIS(nums) {
  const memo = {};
  function longest(i, previous) {
    if (i === nums.length) return 0;
    const key = `${i},${previous}`;
    if (key in memo) return memo[key];
    const fits = previous === -1 || nums[previous] < nums[i];
    return (memo[key] = Math.max(longest(i + 1, previous), fits ? 1 + longest(i + 1, i) : 0));
  }
  return longest(0, -1);
}
