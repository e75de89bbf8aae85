/**
 * After sorting, the majority is one block of more than half the array, so it covers the middle.
 *
 * Time O(n log n), space O(n).
 */
export function majorityElement(nums: number[]): number {
  return nums.toSorted((a, b) => a - b)[Math.floor(nums.length / 2)];
}
