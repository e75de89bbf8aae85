// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function invertTree(root: TreeNode | null): TreeNode | null {
  throw new Error('Not implemented');
}
