/**
 * Compute each height once, from the leaves up, and let a special value report an unbalanced
 * subtree.
 *
 * Time O(n), space O(h), where h is the height of the tree.
 */
export function isBalanced(root: TreeNode | null): boolean {
  const UNBALANCED = -1;

  function checkedHeight(node: TreeNode | null): number {
    if (node === null) return 0;
    const left = checkedHeight(node.left);
    if (left === UNBALANCED) return UNBALANCED;
    const right = checkedHeight(node.right);
    if (right === UNBALANCED) return UNBALANCED;
    return Math.abs(left - right) > 1 ? UNBALANCED : 1 + Math.max(left, right);
  }

  return checkedHeight(root) !== UNBALANCED;
}
