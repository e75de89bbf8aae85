/**
 * Visit every node, in any order, and exchange its two links.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function invertTree(root: TreeNode | null): TreeNode | null {
  const pending = [root];
  while (pending.length > 0) {
    const node = pending.pop();
    if (!node) continue;
    [node.left, node.right] = [node.right, node.left];
    pending.push(node.left, node.right);
  }
  return root;
}
