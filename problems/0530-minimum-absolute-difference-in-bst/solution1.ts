/**
 * Collect the values in any order, sort them, and compare neighbours.
 *
 * Time O(n log n), space O(n).
 */
export function getMinimumDifference(root: TreeNode | null): number {
  const nodes = root === null ? [] : [root];
  for (const { left, right } of nodes) {
    if (left !== null) nodes.push(left);
    if (right !== null) nodes.push(right);
  }

  const values = nodes.map((node) => node.val).sort((a, b) => a - b);
  let smallest = Infinity;
  for (let index = 1; index < values.length; index++) {
    smallest = Math.min(smallest, values[index] - values[index - 1]);
  }
  return smallest;
}
