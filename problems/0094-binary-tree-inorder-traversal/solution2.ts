/**
 * Keep a stack of the nodes that are waiting for their left subtrees to finish.
 *
 * Time O(n), space O(h) besides the answer, for a tree of height h.
 */
export function inorderTraversal(root: TreeNode | null): number[] {
  const values: number[] = [];
  const waiting: TreeNode[] = [];
  let node = root;
  while (node || waiting.length > 0) {
    for (; node; node = node.left) waiting.push(node);
    const next = waiting.pop()!;
    values.push(next.val);
    node = next.right;
  }
  return values;
}
