/**
 * Boyer–Moore voting: cancel different values in pairs. Only the majority can be left over.
 *
 * Time O(n), space O(1).
 */
export function majorityElement(nums: number[]): number {
  let candidate = nums[0];
  let lead = 0;
  for (const value of nums) {
    if (lead === 0) candidate = value;
    lead += value === candidate ? 1 : -1;
  }
  return candidate;
}
