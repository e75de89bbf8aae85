/**
 * The sum of 0 to n is known, and the array's sum falls short of it by the missing value.
 *
 * Time O(n), space O(1).
 */
export function missingNumber(nums: number[]): number {
  const n = nums.length;
  let missing = (n * (n + 1)) / 2;
  for (const value of nums) missing -= value;
  return missing;
}
