/**
 * Pass the number so far down, and return the sum of the leaves' numbers up.
 *
 * Time O(n), space O(h), where h is the height of the tree.
 */
export function sumNumbers(root: TreeNode | null): number {
  function sumBelow(node: TreeNode | null, prefix: number): number {
    if (node === null) return 0;
    const spelt = prefix * 10 + node.val;
    if (node.left === null && node.right === null) return spelt;
    return sumBelow(node.left, spelt) + sumBelow(node.right, spelt);
  }

  return sumBelow(root, 0);
}
