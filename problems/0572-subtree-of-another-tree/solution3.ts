/**
 * Compare only the subtrees that have as many nodes as subRoot. Those never overlap, so all the
 * comparisons together visit each node at most once.
 *
 * Time O(n + m), space O(h), for trees of n and m nodes and of height at most h.
 */
export function isSubtree(root: TreeNode | null, subRoot: TreeNode | null): boolean {
  const wantedSize = sizeOf(subRoot);
  let isFound = false;

  /** Returns the size of the subtree. */
  function search(node: TreeNode | null): number {
    if (!node) return 0;
    const size = 1 + search(node.left) + search(node.right);
    if (size === wantedSize && isSame(node, subRoot)) isFound = true;
    return size;
  }

  search(root);
  return isFound;
}

function sizeOf(node: TreeNode | null): number {
  return node ? 1 + sizeOf(node.left) + sizeOf(node.right) : 0;
}

function isSame(a: TreeNode | null, b: TreeNode | null): boolean {
  if (!a || !b) return a === b;
  return a.val === b.val && isSame(a.left, b.left) && isSame(a.right, b.right);
}
