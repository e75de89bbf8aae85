/**
 * Each subtree returns p or q if it holds one. The node that gets a result from both children is
 * the answer, and its ancestors pass it up.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  // If the other node is below this one, this one is the answer anyway.
  if (!root || root === p || root === q) return root;
  const left = lowestCommonAncestor(root.left, p, q);
  const right = lowestCommonAncestor(root.right, p, q);
  return left && right ? root : (left ?? right);
}
