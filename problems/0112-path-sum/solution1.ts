/**
 * Queue each node together with the sum of the path down to it.
 *
 * Time O(n), space O(n).
 */
export function hasPathSum(root: TreeNode | null, targetSum: number): boolean {
  if (root === null) return false;
  const queue: [TreeNode, number][] = [[root, root.val]];
  for (const [{ left, right }, sum] of queue) {
    if (left === null && right === null && sum === targetSum) return true;
    if (left !== null) queue.push([left, sum + left.val]);
    if (right !== null) queue.push([right, sum + right.val]);
  }
  return false;
}
