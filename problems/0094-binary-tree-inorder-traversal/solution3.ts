/**
 * Morris traversal: before entering a left subtree, point its last node back here, so that no stack
 * is needed to return.
 *
 * Time O(n), space O(1) besides the answer.
 */
export function inorderTraversal(root: TreeNode | null): number[] {
  const values: number[] = [];
  let node = root;
  while (node) {
    if (node.left) {
      let last = node.left;
      while (last.right && last.right !== node) last = last.right;
      if (!last.right) {
        last.right = node;
        node = node.left;
        continue;
      }
      // The link back is there already, so the left subtree is done.
      last.right = null;
    }
    values.push(node.val);
    node = node.right;
  }
  return values;
}
