/**
 * Each node hands its parent its best downward arm, and on the way scores the path that joins its
 * own two arms.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function maxPathSum(root: TreeNode | null): number {
  let best = -Infinity;

  /** The best sum going straight down from `node`, or 0 for taking nothing. */
  function bestArm(node: TreeNode | null): number {
    if (!node) return 0;
    const left = bestArm(node.left);
    const right = bestArm(node.right);
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }

  bestArm(root);
  return best;
}
