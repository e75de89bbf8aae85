/**
 * Walk down the chain. Wherever there is a left subtree, splice it in between the node and its
 * right subtree.
 *
 * Time O(n), space O(1).
 */
export function flatten(root: TreeNode | null): void {
  for (let node = root; node; node = node.right) {
    if (!node.left) continue;
    let rightmost = node.left;
    while (rightmost.right) rightmost = rightmost.right;
    rightmost.right = node.right;
    node.right = node.left;
    node.left = null;
  }
}
