/**
 * The first preorder value is the root. Its place in inorder splits both lists into the two
 * subtrees.
 *
 * Time O(n²), space O(n²), when the tree is a single path.
 */
export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  if (preorder.length === 0) return null;
  const leftSize = inorder.indexOf(preorder[0]);
  const left = buildTree(preorder.slice(1, leftSize + 1), inorder.slice(0, leftSize));
  const right = buildTree(preorder.slice(leftSize + 1), inorder.slice(leftSize + 1));
  return new TreeNode(preorder[0], left, right);
}
