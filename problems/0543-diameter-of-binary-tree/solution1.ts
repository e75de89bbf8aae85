/**
 * Try each node as the path's highest, and measure how deep its two subtrees go.
 *
 * Time O(n · h), space O(h), for a tree of height h.
 */
export function diameterOfBinaryTree(root: TreeNode | null): number {
  if (!root) return 0;
  const turningHere = height(root.left) + height(root.right);
  return Math.max(turningHere, diameterOfBinaryTree(root.left), diameterOfBinaryTree(root.right));
}

function height(node: TreeNode | null): number {
  return node ? 1 + Math.max(height(node.left), height(node.right)) : 0;
}
