/**
 * Count as in any binary tree. This misses the required time.
 *
 * Time O(n), space O(log n).
 */
export function countNodes(root: TreeNode | null): number {
  if (root === null) return 0;
  return 1 + countNodes(root.left) + countNodes(root.right);
}
