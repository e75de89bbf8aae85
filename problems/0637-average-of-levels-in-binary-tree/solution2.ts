/**
 * Take one level at a time, and add up its values while collecting the next.
 *
 * Time O(n), space O(w) besides the answer, where w is the size of the widest level.
 */
export function averageOfLevels(root: TreeNode | null): number[] {
  const averages: number[] = [];
  let level = root === null ? [] : [root];
  while (level.length > 0) {
    const below: TreeNode[] = [];
    let sum = 0;
    for (const node of level) {
      sum += node.val;
      if (node.left !== null) below.push(node.left);
      if (node.right !== null) below.push(node.right);
    }
    averages.push(sum / level.length);
    level = below;
  }
  return averages;
}
