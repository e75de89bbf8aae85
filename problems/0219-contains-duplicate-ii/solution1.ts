/**
 * Remember where each value was last seen, since that is its nearest earlier copy.
 *
 * Time O(n), space O(n).
 */
export function containsNearbyDuplicate(nums: number[], k: number): boolean {
  const lastIndex = new Map<number, number>();
  for (let index = 0; index < nums.length; index++) {
    const previous = lastIndex.get(nums[index]);
    if (previous !== undefined && index - previous <= k) return true;
    lastIndex.set(nums[index], index);
  }
  return false;
}
