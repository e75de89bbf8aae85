/**
 * A tree is one node deeper than its deeper subtree.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function maxDepth(root: TreeNode | null): number {
  if (!root) return 0;
  return 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
}
