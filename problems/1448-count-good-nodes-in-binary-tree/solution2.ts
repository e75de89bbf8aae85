/**
 * Pass the greatest value on the path down, and return the number of good nodes up.
 *
 * Time O(n), space O(h), where h is the height of the tree.
 */
export function goodNodes(root: TreeNode | null): number {
  function countGood(node: TreeNode | null, maxAbove: number): number {
    if (node === null) return 0;
    const own = node.val >= maxAbove ? 1 : 0;
    const max = Math.max(maxAbove, node.val);
    return own + countGood(node.left, max) + countGood(node.right, max);
  }

  return countGood(root, -Infinity);
}
