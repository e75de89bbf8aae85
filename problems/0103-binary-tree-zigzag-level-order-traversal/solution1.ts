/**
 * Add each value to the array for its depth, and reverse every second array at the end.
 *
 * Time O(n), space O(h) besides the answer, where h is the height of the tree.
 */
export function zigzagLevelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];

  function visit(node: TreeNode | null, depth: number): void {
    if (node === null) return;
    if (depth === levels.length) levels.push([]);
    levels[depth].push(node.val);
    visit(node.left, depth + 1);
    visit(node.right, depth + 1);
  }

  visit(root, 0);
  for (let depth = 1; depth < levels.length; depth += 2) levels[depth].reverse();
  return levels;
}
