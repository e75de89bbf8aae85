/**
 * Sort from the largest down and read place k.
 *
 * Time O(n log n), space O(n).
 */
export function findKthLargest(nums: number[], k: number): number {
  return nums.toSorted((a, b) => b - a)[k - 1];
}
