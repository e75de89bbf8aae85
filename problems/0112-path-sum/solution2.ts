/**
 * Subtract each value on the way down. A leaf must equal what remains.
 *
 * Time O(n), space O(h), where h is the height of the tree.
 */
export function hasPathSum(root: TreeNode | null, targetSum: number): boolean {
  if (root === null) return false;
  const remaining = targetSum - root.val;
  if (root.left === null && root.right === null) return remaining === 0;
  return hasPathSum(root.left, remaining) || hasPathSum(root.right, remaining);
}
