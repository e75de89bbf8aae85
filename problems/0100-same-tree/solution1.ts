/**
 * Keep a stack of the pairs of nodes that stand at the same position, and compare each pair.
 *
 * Time O(n), space O(h), for trees of height h.
 */
export function isSameTree(p: TreeNode | null, q: TreeNode | null): boolean {
  const pairs = [[p, q]];
  while (pairs.length > 0) {
    const [first, second] = pairs.pop()!;
    if (!first && !second) continue;
    if (!first || !second || first.val !== second.val) return false;
    pairs.push([first.left, second.left], [first.right, second.right]);
  }
  return true;
}
