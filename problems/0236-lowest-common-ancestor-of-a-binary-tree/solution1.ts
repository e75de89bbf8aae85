/**
 * Record each node's parent. Then climb from q to the first node that is also on p's way up.
 *
 * Time O(n), space O(n).
 */
export function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  const parents = new Map<TreeNode, TreeNode>();
  const pending = root ? [root] : [];
  while (pending.length > 0) {
    const node = pending.pop()!;
    for (const child of [node.left, node.right]) {
      if (!child) continue;
      parents.set(child, node);
      pending.push(child);
    }
  }

  const ancestorsOfP = new Set<TreeNode>();
  for (let node = p; node; node = parents.get(node) ?? null) ancestorsOfP.add(node);
  for (let node = q; node; node = parents.get(node) ?? null) {
    if (ancestorsOfP.has(node)) return node;
  }
  return null;
}
