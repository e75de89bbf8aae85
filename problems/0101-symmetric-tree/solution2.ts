/**
 * Two subtrees mirror each other if their roots agree, and their outer children and inner children
 * mirror each other in turn.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function isSymmetric(root: TreeNode | null): boolean {
  return !root || areMirrors(root.left, root.right);
}

function areMirrors(left: TreeNode | null, right: TreeNode | null): boolean {
  if (!left || !right) return left === right;
  return (
    left.val === right.val &&
    areMirrors(left.left, right.right) &&
    areMirrors(left.right, right.left)
  );
}
