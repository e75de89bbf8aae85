/**
 * From each start, extend the subarray one element at a time with a running product.
 *
 * Time O(n²), space O(1).
 */
export function maxProduct(nums: number[]): number {
  let best = -Infinity;
  for (let start = 0; start < nums.length; start++) {
    let product = 1;
    for (let end = start; end < nums.length; end++) {
      product *= nums[end];
      best = Math.max(best, product);
    }
  }
  return best;
}
