/**
 * Write the tree level by level, with a marker for each missing child. To read it, give each node
 * in turn the next two tokens as its children.
 *
 * Time O(n), space O(n).
 */
export function serialize(root: TreeNode | null): string {
  const queue = [root];
  // The loop also visits what is pushed while it runs.
  for (const node of queue) {
    if (node) queue.push(node.left, node.right);
  }
  return queue.map((node) => (node ? node.val : '#')).join(',');
}

export function deserialize(data: string): TreeNode | null {
  const nodes = data
    .split(',')
    .map((token) => (token === '#' ? null : new TreeNode(Number(token))));
  let nextChild = 1;
  for (const node of nodes) {
    if (!node) continue;
    node.left = nodes[nextChild++];
    node.right = nodes[nextChild++];
  }
  return nodes[0];
}
