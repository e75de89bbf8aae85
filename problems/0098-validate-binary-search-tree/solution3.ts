/**
 * A node's ancestors set a lower and an upper limit on its value. Pass those limits down.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function isValidBST(root: TreeNode | null): boolean {
  return fits(root, -Infinity, Infinity);
}

function fits(node: TreeNode | null, low: number, high: number): boolean {
  if (!node) return true;
  if (node.val <= low || node.val >= high) return false;
  return fits(node.left, low, node.val) && fits(node.right, node.val, high);
}
