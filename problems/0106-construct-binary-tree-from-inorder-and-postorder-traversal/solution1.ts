/**
 * The last postorder value is the root. Its place in inorder splits both arrays into the two
 * subtrees.
 *
 * Time O(n²), space O(n²), when the tree is a single path.
 */
export function buildTree(inorder: number[], postorder: number[]): TreeNode | null {
  if (postorder.length === 0) return null;
  const value = postorder[postorder.length - 1];
  const leftSize = inorder.indexOf(value);
  const left = buildTree(inorder.slice(0, leftSize), postorder.slice(0, leftSize));
  const right = buildTree(inorder.slice(leftSize + 1), postorder.slice(leftSize, -1));
  return new TreeNode(value, left, right);
}
