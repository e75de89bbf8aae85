/**
 * A path's sum is the difference of two sums from the root. Count those sums along the current
 * route, and look up the one that each node needs.
 *
 * Time O(n), space O(n).
 */
export function pathSum(root: TreeNode | null, targetSum: number): number {
  // The 0 is the empty prefix, for the paths that start at the root.
  const countsAbove = new Map([[0, 1]]);

  function countPaths(node: TreeNode | null, sumAbove: number): number {
    if (!node) return 0;
    const sum = sumAbove + node.val;
    const endingHere = countsAbove.get(sum - targetSum) ?? 0;
    const before = countsAbove.get(sum) ?? 0;
    countsAbove.set(sum, before + 1);
    const endingBelow = countPaths(node.left, sum) + countPaths(node.right, sum);
    countsAbove.set(sum, before);
    return endingHere + endingBelow;
  }

  return countPaths(root, 0);
}
