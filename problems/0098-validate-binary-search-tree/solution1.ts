/**
 * Follow the definition: at each node, test every value in both of its subtrees.
 *
 * Time O(n · h), space O(h), for a tree of height h.
 */
export function isValidBST(root: TreeNode | null): boolean {
  if (!root) return true;
  return (
    allBetween(root.left, -Infinity, root.val) &&
    allBetween(root.right, root.val, Infinity) &&
    isValidBST(root.left) &&
    isValidBST(root.right)
  );
}

function allBetween(node: TreeNode | null, low: number, high: number): boolean {
  if (!node) return true;
  if (node.val <= low || node.val >= high) return false;
  return allBetween(node.left, low, high) && allBetween(node.right, low, high);
}
