/**
 * DFS, left before right: add each value to the array for its depth.
 *
 * Time O(n), space O(h) besides the answer, for a tree of height h.
 */
export function levelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];

  function visit(node: TreeNode | null, depth: number): void {
    if (!node) return;
    if (depth === levels.length) levels.push([]);
    levels[depth].push(node.val);
    visit(node.left, depth + 1);
    visit(node.right, depth + 1);
  }

  visit(root, 0);
  return levels;
}
