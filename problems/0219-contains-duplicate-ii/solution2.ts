/**
 * Keep the last k values in a set, and look each new value up in it.
 *
 * Time O(n), space O(min(n, k)).
 */
export function containsNearbyDuplicate(nums: number[], k: number): boolean {
  const recent = new Set<number>();
  for (let index = 0; index < nums.length; index++) {
    if (recent.has(nums[index])) return true;
    recent.add(nums[index]);
    if (index >= k) recent.delete(nums[index - k]);
  }
  return false;
}
