/**
 * The in-order traversal of a search tree is sorted, so list it and index it.
 *
 * Time O(n), space O(n).
 */
export function kthSmallest(root: TreeNode | null, k: number): number {
  const values: number[] = [];

  function visit(node: TreeNode | null): void {
    if (!node) return;
    visit(node.left);
    values.push(node.val);
    visit(node.right);
  }

  visit(root);
  return values[k - 1];
}
