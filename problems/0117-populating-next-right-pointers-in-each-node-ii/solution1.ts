/**
 * BFS: hold each level in an array, and link each node to the one after it.
 *
 * Time O(n), space O(w) for the widest level.
 */
export function connect(root: _Node | null): _Node | null {
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const below: _Node[] = [];
    for (const [index, node] of level.entries()) {
      node.next = level[index + 1] ?? null;
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    level = below;
  }
  return root;
}
