// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function lowestCommonAncestor(
  root: TreeNode | null,
  p: TreeNode | null,
  q: TreeNode | null,
): TreeNode | null {
  throw new Error('Not implemented');
}
