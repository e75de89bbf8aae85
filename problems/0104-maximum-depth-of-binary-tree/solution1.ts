/**
 * Go down a level at a time, and count the levels.
 *
 * Time O(n), space O(w), where the widest level has w nodes.
 */
export function maxDepth(root: TreeNode | null): number {
  let depth = 0;
  let level = root ? [root] : [];
  while (level.length > 0) {
    depth++;
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return depth;
}
