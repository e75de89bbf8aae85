/**
 * Between zeros, some best subarray is a prefix or a suffix. So take running products from the left
 * and from the right, and start again after each zero.
 *
 * Time O(n), space O(1).
 */
export function maxProduct(nums: number[]): number {
  let best = -Infinity;
  let fromLeft = 1;
  let fromRight = 1;
  for (let index = 0; index < nums.length; index++) {
    fromLeft *= nums[index];
    fromRight *= nums[nums.length - 1 - index];
    best = Math.max(best, fromLeft, fromRight);
    if (fromLeft === 0) fromLeft = 1;
    if (fromRight === 0) fromRight = 1;
  }
  return best;
}
