/**
 * The reachable indices have no gaps, so track the furthest one, and fail if the scan passes it.
 *
 * Time O(n), space O(1).
 */
export function canJump(nums: number[]): boolean {
  let furthest = 0;
  for (let index = 0; index < nums.length; index++) {
    if (index > furthest) return false;
    furthest = Math.max(furthest, index + nums[index]);
  }
  return true;
}
