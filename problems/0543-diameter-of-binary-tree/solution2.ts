/**
 * Compute every height in one DFS. At each node, the longest path with that node as its highest is
 * the sum of the two heights.
 *
 * Time O(n), space O(h), for a tree of height h.
 */
export function diameterOfBinaryTree(root: TreeNode | null): number {
  let diameter = 0;

  function height(node: TreeNode | null): number {
    if (!node) return 0;
    const left = height(node.left);
    const right = height(node.right);
    diameter = Math.max(diameter, left + right);
    return 1 + Math.max(left, right);
  }

  height(root);
  return diameter;
}
