/**
 * Once sorted, the majority is a block that is too long to miss the middle.
 *
 * Time O(n log n), space O(n).
 */
export function majorityElement(nums: number[]): number {
  return nums.toSorted((a, b) => a - b)[Math.floor(nums.length / 2)];
}
