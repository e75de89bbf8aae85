/**
 * Each node returns its best downward branch to its parent. It also updates the answer with the
 * path that joins its own two branches.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function maxPathSum(root: TreeNode | null): number {
  let best = -Infinity;

  /** The best sum going straight down from `node`, or 0 for taking nothing. */
  function bestBranch(node: TreeNode | null): number {
    if (!node) return 0;
    const left = bestBranch(node.left);
    const right = bestBranch(node.right);
    best = Math.max(best, left + node.val + right);
    return Math.max(0, node.val + Math.max(left, right));
  }

  bestBranch(root);
  return best;
}
