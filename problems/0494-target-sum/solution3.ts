/**
 * With S the sum of all numbers, those with a plus must add up to (S + target) / 2. Count such
 * subsets with a 0/1 knapsack.
 *
 * Time O(n · S), space O(S).
 */
export function findTargetSumWays(nums: number[], target: number): number {
  const total = nums.reduce((sum, num) => sum + num, 0);
  if (Math.abs(target) > total || (total + target) % 2 !== 0) return 0;

  const plusSum = (total + target) / 2;
  const ways = new Array<number>(plusSum + 1).fill(0);
  ways[0] = 1;
  for (const num of nums) {
    // Going downwards uses each number at most once.
    for (let sum = plusSum; sum >= num; sum--) ways[sum] += ways[sum - num];
  }
  return ways[plusSum];
}
