/**
 * Keep a sum and a count for each depth, and divide at the end.
 *
 * Time O(n), space O(h) besides the answer, where h is the height of the tree.
 */
export function averageOfLevels(root: TreeNode | null): number[] {
  const sums: number[] = [];
  const counts: number[] = [];

  function visit(node: TreeNode | null, depth: number): void {
    if (node === null) return;
    sums[depth] = (sums[depth] ?? 0) + node.val;
    counts[depth] = (counts[depth] ?? 0) + 1;
    visit(node.left, depth + 1);
    visit(node.right, depth + 1);
  }

  visit(root, 0);
  return sums.map((sum, depth) => sum / counts[depth]);
}
