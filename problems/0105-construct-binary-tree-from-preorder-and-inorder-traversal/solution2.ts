/**
 * Take the roots from preorder one after another, and look up where each splits its range of
 * inorder.
 *
 * Time O(n), space O(n).
 */
export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const indexByValue = new Map(inorder.map((value, index) => [value, index]));
  let nextRoot = 0;

  /** The subtree of the inorder values from `start` up to, but not including, `end`. */
  function build(start: number, end: number): TreeNode | null {
    if (start === end) return null;
    const node = new TreeNode(preorder[nextRoot++]);
    const split = indexByValue.get(node.val)!;
    node.left = build(start, split);
    node.right = build(split + 1, end);
    return node;
  }

  return build(0, inorder.length);
}
