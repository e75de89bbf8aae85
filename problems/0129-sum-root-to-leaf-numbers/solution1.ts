/**
 * Queue each node together with the number that the path down to it spells.
 *
 * Time O(n), space O(n).
 */
export function sumNumbers(root: TreeNode | null): number {
  if (root === null) return 0;
  let total = 0;
  const queue: [TreeNode, number][] = [[root, root.val]];
  for (const [{ left, right }, spelt] of queue) {
    if (left === null && right === null) total += spelt;
    if (left !== null) queue.push([left, spelt * 10 + left.val]);
    if (right !== null) queue.push([right, spelt * 10 + right.val]);
  }
  return total;
}
