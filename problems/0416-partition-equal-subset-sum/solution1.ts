/**
 * Look for a group that makes half of the total. Take or leave each element, and remember the
 * positions and remainders that failed.
 *
 * Time O(n · S), space O(n · S), where S is the total.
 */
export function canPartition(nums: number[]): boolean {
  const total = nums.reduce((sum, value) => sum + value, 0);
  if (total % 2 === 1) return false;
  const failed = nums.map(() => new Set<number>());

  function canMake(index: number, remaining: number): boolean {
    if (remaining === 0) return true;
    if (remaining < 0 || index === nums.length || failed[index].has(remaining)) return false;
    if (canMake(index + 1, remaining - nums[index]) || canMake(index + 1, remaining)) return true;
    failed[index].add(remaining);
    return false;
  }

  return canMake(0, total / 2);
}
