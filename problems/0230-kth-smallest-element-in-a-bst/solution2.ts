/**
 * Count the nodes during a recursive in-order traversal, and stop at the kth.
 *
 * Time O(h + k), space O(h), for a tree of height h.
 */
export function kthSmallest(root: TreeNode | null, k: number): number {
  let rank = 0;
  function find(node: TreeNode | null): number | undefined {
    if (!node) return undefined;
    const found = find(node.left);
    if (found !== undefined) return found;
    rank++;
    return rank === k ? node.val : find(node.right);
  }
  return find(root)!;
}
