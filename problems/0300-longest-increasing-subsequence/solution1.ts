/**
 * Skip each element, or take it if it is greater than the last one taken. Remember the result for
 * each pair of those two indices.
 *
 * Time O(n²), space O(n²).
 */
export function lengthOfLIS(nums: number[]): number {
  const memo = nums.map((_, index) => new Array<number | undefined>(index + 1));

  // `previous` is -1 until an element is taken, so the memo's columns are shifted by one.
  function longest(index: number, previous: number): number {
    if (index === nums.length) return 0;
    const canTake = previous === -1 || nums[previous] < nums[index];
    return (memo[index][previous + 1] ??= Math.max(
      longest(index + 1, previous),
      canTake ? 1 + longest(index + 1, index) : 0,
    ));
  }

  return longest(0, -1);
}
