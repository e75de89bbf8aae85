/**
 * The middle value is the root, and copies of the two halves make its subtrees.
 *
 * Time O(n log n), space O(n).
 */
export function sortedArrayToBST(nums: number[]): TreeNode | null {
  if (nums.length === 0) return null;
  const middle = Math.floor(nums.length / 2);
  const left = sortedArrayToBST(nums.slice(0, middle));
  const right = sortedArrayToBST(nums.slice(middle + 1));
  return new TreeNode(nums[middle], left, right);
}
