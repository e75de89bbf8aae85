/**
 * Read each value as a link to that index. The walk from index 0 enters a cycle at an index that
 * two links lead to, which is the duplicate, and Floyd's method finds that entry.
 *
 * Time O(n), space O(1).
 */
export function findDuplicate(nums: number[]): number {
  let slow = 0;
  let fast = 0;
  do {
    slow = nums[slow];
    fast = nums[nums[fast]];
  } while (slow !== fast);

  let fromStart = 0;
  while (fromStart !== slow) {
    fromStart = nums[fromStart];
    slow = nums[slow];
  }
  return fromStart;
}
