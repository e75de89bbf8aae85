/**
 * At every node of the tree, test whether the subtree there is the same as subRoot.
 *
 * Time O(n · m), space O(h), for trees of n and m nodes, the first of height h.
 */
export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  if (isSame(root, subRoot)) return true;
  return root !== null && (isSubtree(root.left, subRoot) || isSubtree(root.right, subRoot));
}

function isSame(a: TreeNode | null, b: TreeNode | null): boolean {
  if (!a || !b) return a === b;
  return a.val === b.val && isSame(a.left, b.left) && isSame(a.right, b.right);
}
