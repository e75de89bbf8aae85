/**
 * Try both signs for every number, and remember the count for each position and total.
 *
 * Time O(n · S), space O(n · S), where S is the sum of the numbers.
 */
export function findTargetSumWays(nums: number[], target: number): number {
  const memo = nums.map(() => new Map<number, number>());

  function count(index: number, total: number): number {
    if (index === nums.length) return total === target ? 1 : 0;
    const known = memo[index].get(total);
    if (known !== undefined) return known;

    const ways = count(index + 1, total + nums[index]) + count(index + 1, total - nums[index]);
    memo[index].set(total, ways);
    return ways;
  }

  return count(0, 0);
}
