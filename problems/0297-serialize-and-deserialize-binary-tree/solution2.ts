/**
 * Write the tree in preorder, with a marker for each missing child, so the reader can repeat the
 * same traversal. A path of 10,000 nodes needs more than Node's default stack.
 *
 * Time O(n), space O(n).
 */
export function serialize(root: TreeNode | null): string {
  const tokens: string[] = [];

  function write(node: TreeNode | null): void {
    tokens.push(node ? String(node.val) : '#');
    if (!node) return;
    write(node.left);
    write(node.right);
  }

  write(root);
  return tokens.join(',');
}

export function deserialize(data: string): TreeNode | null {
  const tokens = data.split(',');
  let position = 0;

  function read(): TreeNode | null {
    const token = tokens[position++];
    if (token === '#') return null;
    const node = new TreeNode(Number(token));
    node.left = read();
    node.right = read();
    return node;
  }

  return read();
}
