/**
 * Keep a running product from the left and then one from the right, and multiply both into the
 * answer.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function productExceptSelf(nums: number[]): number[] {
  const answer: number[] = [];
  let before = 1;
  for (const value of nums) {
    answer.push(before);
    before *= value;
  }
  let after = 1;
  for (let index = nums.length - 1; index >= 0; index--) {
    answer[index] *= after;
    after *= nums[index];
  }
  return answer;
}
