// Predefined: new TreeNode(val?: number, left?: TreeNode | null, right?: TreeNode | null)

function isSymmetric(root: TreeNode | null): boolean {
  throw new Error('Not implemented');
}
