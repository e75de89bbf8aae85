/**
 * One of the two subtrees is always perfect. Count it by formula, and recurse into the other.
 *
 * Time O(log² n), space O(log n).
 */
export function countNodes(root: TreeNode | null): number {
  function height(start: TreeNode | null): number {
    let levels = 0;
    for (let node = start; node !== null; node = node.left) levels++;
    return levels;
  }

  if (root === null) return 0;
  const left = height(root.left);
  const right = height(root.right);
  // A perfect subtree of height h, together with the root, has 2^h nodes.
  if (left === right) return 2 ** left + countNodes(root.right);
  return 2 ** right + countNodes(root.left);
}
