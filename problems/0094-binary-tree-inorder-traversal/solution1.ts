/**
 * Follow the definition: the left subtree, the node, the right subtree.
 *
 * Time O(n), space O(h) besides the answer, for a tree of height h.
 */
export function inorderTraversal(root: TreeNode | null): number[] {
  const values: number[] = [];

  function visit(node: TreeNode | null): void {
    if (!node) return;
    visit(node.left);
    values.push(node.val);
    visit(node.right);
  }

  visit(root);
  return values;
}
