/**
 * Queue each node together with the greatest value above it.
 *
 * Time O(n), space O(n).
 */
export function goodNodes(root: TreeNode | null): number {
  if (root === null) return 0;
  let good = 0;
  const queue: [TreeNode, number][] = [[root, -Infinity]];
  for (const [node, maxAbove] of queue) {
    if (node.val >= maxAbove) good++;
    const max = Math.max(maxAbove, node.val);
    if (node.left !== null) queue.push([node.left, max]);
    if (node.right !== null) queue.push([node.right, max]);
  }
  return good;
}
