/**
 * For each length, keep the least value that can end a subsequence of that length. These tails are
 * sorted, so binary search finds the one that a new value improves.
 *
 * Time O(n log n), space O(n).
 */
export function lengthOfLIS(nums: number[]): number {
  const tails: number[] = [];
  for (const value of nums) {
    let low = 0;
    let high = tails.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (tails[middle] < value) low = middle + 1;
      else high = middle;
    }
    // This appends when the value is above every tail.
    tails[low] = value;
  }
  return tails.length;
}
