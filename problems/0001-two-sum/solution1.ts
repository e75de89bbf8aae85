/**
 * Try every pair of positions.
 *
 * Time O(n²), space O(1).
 */
export function twoSum(nums: number[], target: number): number[] {
  for (let first = 0; first < nums.length; first++) {
    for (let second = first + 1; second < nums.length; second++) {
      if (nums[first] + nums[second] === target) return [first, second];
    }
  }
  return [];
}
