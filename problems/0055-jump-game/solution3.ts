/**
 * The indices that can be reached have no gaps, so track the furthest, and fail on passing it.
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
