/**
 * Try each node as the start of the path, and follow every way down from it.
 *
 * Time O(n · h), space O(h), for a tree of height h.
 */
export function pathSum(root: TreeNode | null, targetSum: number): number {
  if (!root) return 0;
  return (
    pathsFrom(root, targetSum) + pathSum(root.left, targetSum) + pathSum(root.right, targetSum)
  );
}

function pathsFrom(node: TreeNode | null, wanted: number): number {
  if (!node) return 0;
  const rest = wanted - node.val;
  return (rest === 0 ? 1 : 0) + pathsFrom(node.left, rest) + pathsFrom(node.right, rest);
}
