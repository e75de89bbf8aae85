/**
 * Try each node as the path's highest, and search below it for the best arm on each side.
 *
 * Time O(n · h), space O(h), for a tree of height h.
 */
export function maxPathSum(root: TreeNode | null): number {
  if (!root) return -Infinity;
  const turningHere = bestArm(root.left) + root.val + bestArm(root.right);
  return Math.max(turningHere, maxPathSum(root.left), maxPathSum(root.right));
}

/** The best sum going straight down from `node`, or 0 for taking nothing. */
function bestArm(node: TreeNode | null): number {
  if (!node) return 0;
  return Math.max(0, node.val + Math.max(bestArm(node.left), bestArm(node.right)));
}
