/**
 * Visit the nodes in reverse preorder, and put each in front of the chain built so far.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function flatten(root: TreeNode | null): void {
  let chain: TreeNode | null = null;

  function prepend(node: TreeNode | null): void {
    if (!node) return;
    prepend(node.right);
    prepend(node.left);
    node.left = null;
    node.right = chain;
    chain = node;
  }

  prepend(root);
}
