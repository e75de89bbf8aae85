/**
 * The mirror image has the mirrored right subtree on its left, and the mirrored left on its right.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function invertTree(root: TreeNode | null): TreeNode | null {
  if (!root) return null;
  const { left, right } = root;
  root.left = invertTree(right);
  root.right = invertTree(left);
  return root;
}
