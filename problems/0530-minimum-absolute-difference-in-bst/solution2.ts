/**
 * An inorder traversal meets the values in rising order, so compare each with the one before it.
 *
 * Time O(n), space O(h), where h is the height of the tree.
 */
export function getMinimumDifference(root: TreeNode | null): number {
  let smallest = Infinity;
  let previous = -Infinity;

  function visit(node: TreeNode | null): void {
    if (node === null) return;
    visit(node.left);
    smallest = Math.min(smallest, node.val - previous);
    previous = node.val;
    visit(node.right);
  }

  visit(root);
  return smallest;
}
