/**
 * Split at the middle, but name each half by its indices, so that nothing is copied.
 *
 * Time O(n), space O(log n) besides the answer.
 */
export function sortedArrayToBST(nums: number[]): TreeNode | null {
  /** The tree of the values from `start` up to, but not including, `end`. */
  function build(start: number, end: number): TreeNode | null {
    if (start === end) return null;
    const middle = Math.floor((start + end) / 2);
    return new TreeNode(nums[middle], build(start, middle), build(middle + 1, end));
  }

  return build(0, nums.length);
}
