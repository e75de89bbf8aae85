/**
 * List the nodes in preorder, then link each to the next.
 *
 * Time O(n), space O(n).
 */
export function flatten(root: TreeNode | null): void {
  const nodes: TreeNode[] = [];

  function collect(node: TreeNode | null): void {
    if (!node) return;
    nodes.push(node);
    collect(node.left);
    collect(node.right);
  }

  collect(root);
  for (const [index, node] of nodes.entries()) {
    node.left = null;
    node.right = nodes[index + 1] ?? null;
  }
}
