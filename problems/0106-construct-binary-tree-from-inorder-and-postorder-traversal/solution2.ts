/**
 * Take the roots from the end of postorder, and look up where each splits its range of inorder.
 *
 * Time O(n), space O(n).
 */
export function buildTree(inorder: number[], postorder: number[]): TreeNode | null {
  const indexByValue = new Map(inorder.map((value, index) => [value, index]));
  let nextRoot = postorder.length - 1;

  /** The subtree of the inorder values from `start` up to, but not including, `end`. */
  function build(start: number, end: number): TreeNode | null {
    if (start === end) return null;
    const node = new TreeNode(postorder[nextRoot--]);
    const split = indexByValue.get(node.val)!;
    // Read backwards, postorder gives the right subtree before the left.
    node.right = build(split + 1, end);
    node.left = build(start, split);
    return node;
  }

  return build(0, inorder.length);
}
