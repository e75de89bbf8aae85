/**
 * Reversing the array brings the last k elements to the front. Reversing each part then restores its
 * order.
 *
 * Time O(n), space O(1).
 */
export function rotate(nums: number[], k: number): void {
  const steps = k % nums.length;
  reverse(nums, 0, nums.length - 1);
  reverse(nums, 0, steps - 1);
  reverse(nums, steps, nums.length - 1);
}

function reverse(nums: number[], first: number, last: number): void {
  for (let left = first, right = last; left < right; left++, right--) {
    [nums[left], nums[right]] = [nums[right], nums[left]];
  }
}
