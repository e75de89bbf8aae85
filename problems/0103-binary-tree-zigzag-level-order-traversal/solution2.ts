/**
 * Walk the levels from left to right as usual, and reverse the values of every second one.
 *
 * Time O(n), space O(w) besides the answer, where w is the size of the widest level.
 */
export function zigzagLevelOrder(root: TreeNode | null): number[][] {
  const levels: number[][] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const values = level.map((node) => node.val);
    if (levels.length % 2 === 1) values.reverse();
    levels.push(values);

    const below: TreeNode[] = [];
    for (const node of level) {
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    level = below;
  }
  return levels;
}
