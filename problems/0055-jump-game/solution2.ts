/**
 * Of the indices that can finish, only the leftmost matters. Move that goal back towards the start.
 *
 * Time O(n), space O(1).
 */
export function canJump(nums: number[]): boolean {
  let goal = nums.length - 1;
  for (let index = goal - 1; index >= 0; index--) {
    if (index + nums[index] >= goal) goal = index;
  }
  return goal === 0;
}
