/**
 * A tree is a search tree exactly when its inorder values are strictly increasing.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function isValidBST(root: TreeNode | null): boolean {
  let previous = -Infinity;

  function rises(node: TreeNode | null): boolean {
    if (!node) return true;
    if (!rises(node.left) || node.val <= previous) return false;
    previous = node.val;
    return rises(node.right);
  }

  return rises(root);
}
