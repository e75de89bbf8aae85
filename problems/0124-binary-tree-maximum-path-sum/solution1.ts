/**
 * Try each node as the path's highest, and search below it for the best branch on each side.
 *
 * Time O(n · h), space O(h), for a tree of height h.
 */
export function maxPathSum(root: TreeNode | null): number {
  if (!root) return -Infinity;
  const turningHere = bestBranch(root.left) + root.val + bestBranch(root.right);
  return Math.max(turningHere, maxPathSum(root.left), maxPathSum(root.right));
}

/** The best sum going straight down from `node`, or 0 for taking nothing. */
function bestBranch(node: TreeNode | null): number {
  if (!node) return 0;
  return Math.max(0, node.val + Math.max(bestBranch(node.left), bestBranch(node.right)));
}
