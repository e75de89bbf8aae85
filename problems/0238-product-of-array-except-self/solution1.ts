/**
 * Tabulate the product of the values before each index, and of those after it, then multiply.
 *
 * Time O(n), space O(n).
 */
export function productExceptSelf(nums: number[]): number[] {
  const n = nums.length;
  const before = new Array<number>(n).fill(1);
  const after = new Array<number>(n).fill(1);
  for (let index = 1; index < n; index++) before[index] = before[index - 1] * nums[index - 1];
  for (let index = n - 2; index >= 0; index--) after[index] = after[index + 1] * nums[index + 1];
  return before.map((product, index) => product * after[index]);
}
