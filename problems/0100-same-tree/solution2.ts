/**
 * Two trees are the same if their roots agree and both pairs of subtrees are the same.
 *
 * Time O(n), space O(h), for trees of height h.
 */
export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  if (!p || !q) return p === q;
  return p.val === q.val && isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
}
