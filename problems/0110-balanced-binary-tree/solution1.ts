/**
 * Follow the definition: measure both subtrees, and then check each of them in the same way.
 *
 * Time O(n · h), space O(h), where h is the height of the tree.
 */
export function isBalanced(root: TreeNode | null): boolean {
  function height(node: TreeNode | null): number {
    return node === null ? 0 : 1 + Math.max(height(node.left), height(node.right));
  }

  if (root === null) return true;
  if (Math.abs(height(root.left) - height(root.right)) > 1) return false;
  return isBalanced(root.left) && isBalanced(root.right);
}
