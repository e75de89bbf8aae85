/**
 * Brute force: try both signs for every number.
 *
 * Time O(2^n), space O(n).
 */
export function findTargetSumWays(nums: number[], target: number): number {
  function count(index: number, total: number): number {
    if (index === nums.length) return total === target ? 1 : 0;
    return count(index + 1, total + nums[index]) + count(index + 1, total - nums[index]);
  }

  return count(0, 0);
}
