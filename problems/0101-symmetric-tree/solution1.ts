/**
 * Queue the pairs of nodes that face each other across the mirror, and compare each pair.
 *
 * Time O(n), space O(n).
 */
export function isSymmetric(root: TreeNode | null): boolean {
  if (!root) return true;
  const pairs = [[root.left, root.right]];
  // The loop also visits what is pushed while it runs.
  for (const [left, right] of pairs) {
    if (!left && !right) continue;
    if (!left || !right || left.val !== right.val) return false;
    pairs.push([left.left, right.right], [left.right, right.left]);
  }
  return true;
}
