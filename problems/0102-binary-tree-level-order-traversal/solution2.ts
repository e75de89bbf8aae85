/**
 * BFS, one whole level at a time. The children of a level, in order, are the next level.
 *
 * Time O(n), space O(w) besides the answer, where the widest level has w nodes.
 */
export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    levels.push(level.map((node) => node.val));
    const children: TreeNode[] = [];
    for (const node of level) {
      if (node.left) children.push(node.left);
      if (node.right) children.push(node.right);
    }
    level = children;
  }
  return levels;
}
